//! Hands the deck to the extras that were asked for.

use kurbo::Affine;

use super::{Deck, Plan, setup::Back};
use crate::{
    art::{Ink, word},
    base::{Colour, Result, article::without_article, folded, message, problem},
    deal::{self, Faces, Fill, Style},
    export,
    game::Game,
    import::{FaceRecipe, Origin, Recipe},
    options::{Format, Settings},
    pack::Pose,
    printables::{self, Answers, Design, Entry, Example, Extra, Headword, Legend, Page, Play, TuckBox},
    scene::{Frame, Group, Item, Placed, Shape},
    sheet::{self, Labelled, Paper},
    theme,
};

impl Settings {
    /// The answers go by the cards' numbers.
    pub(super) fn has_numbers(&self) -> bool {
        self.numbers || self.extras.contains(&Extra::Answers)
    }

    fn shows_one_face(&self) -> bool {
        matches!(self.faces, Faces::First | Faces::Caption)
    }
}

impl Plan {
    /// The generated back. `style` has the bleed that it must cover.
    pub(super) fn pattern_back(&self, style: &Style) -> Frame {
        let design = self.design();
        let mut frame = style.plain(&Fill::Colour(design.colour));
        let design = centred(style, printables::back(&design, &style.shape, style.bleed));
        frame.push(Group::clipped(style.extent(), vec![design]));
        frame
    }

    /// Cards that go on the sheets after the deck's own.
    pub(super) fn extra_cards(&self) -> Vec<Labelled> {
        let Ok(Some((legend, entries))) = self.legend() else { return Vec::new() };
        let design = self.design();
        // A picture behind them would make the names hard to read.
        let style = Style { background: Fill::Colour(design.card_colour), ..self.setup.style.clone() };
        let card = |(index, items): (usize, Vec<Item>)| {
            let mut card = style.blank(style.border);
            card.push(centred(&style, items));
            (format!("Legend {}", index + 1), card.printed_in(self.setup.settings.ink))
        };
        legend.draw(&design, &entries).into_iter().enumerate().map(card).collect()
    }

    /// Refuses extras that cannot be made, before any card is laid out.
    pub(super) fn check_extras(&mut self) -> Result<()> {
        let (entries, play) = (self.entries(), self.play());
        if self.legend()?.is_some() {
            entries.iter().try_for_each(|entry| entry.check(&self.setup.style.fonts))?;
        }
        if self.wants(Extra::WordList) {
            let named =
                |word| Entry { caption: Some(word), faces: Vec::new() }.check(&self.setup.style.fonts);
            self.recipes.iter().flat_map(Recipe::words).try_for_each(named)?;
        }
        if self.wants(Extra::Rules) {
            printables::rules(&self.design(), &play, &[], self.page())?;
        }
        if self.wants(Extra::Box) {
            self.tuck_box()?;
        }
        if self.wants(Extra::Answers) {
            Answers::new(&self.configuration(), &entries, play.differences, self.page())?;
        }
        let settings = &self.setup.settings;
        if settings.only.is_some() && !settings.extras.is_empty() {
            self.notes.push(problem!("only-without-extras"));
        }
        if self.wants(Extra::Legend) && settings.format == [Format::Atlas] {
            self.warnings.push(problem!("atlas-without-legend"));
        }
        if self.setup.back.is_some()
            && settings.format.iter().all(|format| matches!(format, Format::SheetPng | Format::CutSvg))
        {
            self.warnings.push(problem!("cutter-without-backs"));
        }
        Ok(())
    }

    /// Whether anything shows Twemoji art.
    pub(super) fn needs_credit(&self) -> bool {
        let shows_names = self.wants(Extra::Legend) || self.wants(Extra::WordList);
        let in_legend = |recipe: &Recipe| shows_names && word::has_emoji(&recipe.name);
        word::has_emoji(&self.setup.settings.title)
            || self.recipes.iter().any(|recipe| recipe.needs_credit() || in_legend(recipe))
    }

    pub(super) fn wants(&self, extra: Extra) -> bool {
        self.setup.settings.extras.contains(&extra) && self.setup.settings.only.is_none()
    }

    fn design(&self) -> Design<'_> {
        let settings = &self.setup.settings;
        let colour = match &self.setup.back {
            Some(Back::Pattern(colour)) => *colour,
            Some(Back::Plain(Fill::Colour(colour))) => {
                Some(*colour).filter(|&colour| colour != Colour::WHITE)
            }
            Some(Back::Plain(_)) | None => None,
        };
        Design {
            title: settings.title.trim(),
            lang: settings.lang,
            fonts: &self.setup.style.fonts,
            colour: match settings.ink {
                Ink::Lines => Colour::WHITE,
                _ => colour.or(settings.border).unwrap_or(printables::HOUSE_COLOUR),
            },
            card_colour: self.setup.card_colour(),
            credit: self.needs_credit().then_some(theme::CREDIT),
        }
    }

    fn page(&self) -> Page {
        Page::new(self.setup.settings.paper.size(), self.setup.settings.printer_margin.mm())
    }

    /// The style of a card once it is cut out.
    pub(crate) fn trimmed(&self) -> Style {
        Style { bleed: 0.0, fills_frame: false, ..self.setup.style.clone() }
    }

    fn entries(&self) -> Vec<Entry> {
        let shown = if self.setup.settings.shows_one_face() { 1 } else { usize::MAX };
        let entry = |(recipe, symbol): (&Recipe, &deal::Symbol)| {
            let is_name = |origin: &Origin| matches!(origin, Origin::Text(text) if *text == recipe.name);
            if let Some(face) = symbol.faces.iter().find(|face| face.is_captioned) {
                return Entry { caption: None, faces: vec![(face.art.clone(), false)] };
            }
            let all = recipe.faces.iter().zip(&symbol.faces).take(shown);
            let mut faces: Vec<_> = all.clone().filter(|(own, _)| !is_name(&own.origin)).collect();
            let caption = (!faces.is_empty()).then(|| recipe.printed_name());
            if faces.is_empty() {
                faces.extend(all.take(1));
            }
            faces.sort_by_key(|(_, face)| face.em.is_some());
            Entry {
                caption,
                faces: faces.into_iter().map(|(_, face)| (face.art.clone(), face.em.is_some())).collect(),
            }
        };
        self.recipes.iter().zip(&self.symbols).map(entry).collect()
    }

    /// The legend, if it is wanted, and its symbols in alphabetical order.
    fn legend(&self) -> Result<Option<(Legend, Vec<Entry>)>> {
        if !self.wants(Extra::Legend) {
            return Ok(None);
        }
        let mut named: Vec<_> = self.recipes.iter().zip(self.entries()).collect();
        named.sort_by_cached_key(|(recipe, _)| {
            (recipe.name.parse::<u64>().ok(), folded(&recipe.printed_name()))
        });
        let entries: Vec<Entry> = named.into_iter().map(|(_, entry)| entry).collect();
        let room = self.setup.rules.shape.grown(-self.setup.rules.margin.max(2.0));
        Ok(Some((Legend::new(&entries, room)?, entries)))
    }

    /// In alphabetical order, in which articles play no part.
    fn headwords(&self) -> Result<Vec<Headword>> {
        let headword = |recipe: &Recipe| {
            let picture = recipe.faces.iter().find(|face| face.origin.word().is_none());
            let bare =
                picture.map(|face| self.setup.painter().draw(&FaceRecipe { caption: None, ..face.clone() }));
            let words = recipe.words().iter().map(|word| word.replace('\n', " ")).collect();
            Ok(Headword { picture: bare.transpose()?.map(|drawn| drawn.face.art), words })
        };
        let mut headwords: Vec<Headword> = self.recipes.iter().map(headword).collect::<Result<_>>()?;
        headwords.sort_by_cached_key(|headword| {
            headword.words.first().map(|word| (word.parse::<u64>().ok(), folded(without_article(word))))
        });
        Ok(headwords)
    }

    pub(super) fn legend_cards(&self) -> usize {
        self.legend().ok().flatten().map_or(0, |(legend, _)| legend.cards)
    }

    pub(crate) fn play(&self) -> Play {
        let differences = matches!(self.game, Game::Diffle | Game::Dual);
        let faces = self.setup.settings.faces;
        let mut play = Play {
            targets: 1,
            differences,
            memory: self.game == Game::Memobble,
            two_faces: !self.setup.settings.shows_one_face()
                && self.symbols.iter().any(|symbol| symbol.faces.len() > 1),
            first_pile: (faces == Faces::Split).then(|| deal::first_pile(self.dealt.len())),
        };
        play.targets = self
            .example_pair(&play)
            .map_or(1, |[first, second]| self.targets(&play, &self.dealt[first], second).count());
        play
    }

    /// The slots of `card` that answer the card at the place `other`.
    fn targets<'a>(
        &'a self,
        play: &Play,
        card: &'a deal::Card,
        other: usize,
    ) -> impl Iterator<Item = &'a deal::Slot> {
        let is_shared =
            move |slot: &deal::Slot| self.dealt[other].slots.iter().any(|own| own.symbol == slot.symbol);
        let differences = play.differences;
        card.slots.iter().filter(move |slot| is_shared(slot) != differences)
    }

    /// The first card and the last that answers it, which in a split deck is in the other pile.
    fn example_pair(&self, play: &Play) -> Option<[usize; 2]> {
        (1..self.dealt.len())
            .rev()
            .find(|&other| self.targets(play, &self.dealt[0], other).next().is_some())
            .map(|other| [0, other])
    }

    fn tuck_box(&self) -> Result<TuckBox> {
        let (settings, card) = (&self.setup.settings, self.setup.style.shape.size());
        let count = self.dealt.len() + self.legend_cards();
        let pile = count as f64 * settings.thickness.mm();
        TuckBox::new(card, pile, self.page()).ok_or_else(|| {
            let margin = settings.printer_margin.mm();
            let fitting: Vec<&str> = Paper::named()
                .filter(|(_, paper)| TuckBox::new(card, pile, Page::new(*paper, margin)).is_some())
                .map(|(name, _)| name)
                .collect();
            let [width, height, pile] = [card.width, card.height, pile].map(|length| format!("{length:.0}"));
            let larger = fitting.split_first().map(|(first, rest)| {
                let papers = rest
                    .iter()
                    .fold(message!("verbatim", text = *first), |a, b| message!("either", a, b = *b));
                message!("box-larger-paper", papers)
            });
            let remedies = larger.into_iter().chain([message!("box-smaller-deck")]);
            remedies
                .fold(problem!("box-does-not-fit", width, height, pile), |error, remedy| error.advise(remedy))
        })
    }
}

impl Deck {
    /// One-sided pages that follow the sheets.
    pub(super) fn extra_pages(&self) -> Result<Vec<Frame>> {
        let (design, entries, play, mut pages) =
            (self.plan.design(), self.plan.entries(), self.plan.play(), Vec::new());
        if self.plan.wants(Extra::Rules) {
            pages.push(printables::rules(&design, &play, &self.examples(&play), self.plan.page())?);
        }
        if self.plan.wants(Extra::WordList) {
            let fonts = &design.fonts.lettered(self.plan.setup.settings.lettering);
            pages.extend(printables::word_list(
                &Design { fonts, ..design },
                &self.plan.headwords()?,
                self.plan.page(),
            ));
        }
        if self.plan.wants(Extra::Box) {
            pages.extend(self.plan.tuck_box()?.draw(&design, &entries, &play, self.cards.len()));
        }
        if self.plan.wants(Extra::Answers) {
            let deck = self.plan.configuration();
            pages.extend(Answers::new(&deck, &entries, play.differences, self.plan.page())?.draw(&design));
        }
        Ok(pages.into_iter().map(|page| page.printed_in(self.plan.setup.settings.ink)).collect())
    }

    /// Pictures that are files of their own, by name.
    pub(super) fn extra_files(&self) -> Result<Vec<(String, Vec<u8>)>> {
        if !self.plan.wants(Extra::Preview) {
            return Ok(Vec::new());
        }
        // From all through the deck, so that both piles of a split deck show.
        let (style, count) = (self.plan.trimmed(), self.cards.len().min(4));
        let shown: Vec<usize> = (0..count).map(|index| index * self.cards.len() / count).collect();
        let fan: Vec<Frame> = self.plan.back(&style).into_iter().chain(self.fronts(&style, &shown)).collect();
        let picture = printables::preview(&self.plan.design(), &style.shape, &fan);
        Ok(vec![(
            "preview.png".to_owned(),
            export::png(&picture, printables::PREVIEW_DPI, &self.plan.metadata())?,
        )])
    }

    fn examples(&self, play: &Play) -> Vec<Example> {
        let (Some(pair), style) = (self.plan.example_pair(play), self.plan.trimmed()) else {
            return Vec::new();
        };
        let example = |(mut card, [own, other]): (Frame, [usize; 2])| {
            card.push(Shape::stroked(style.contour(0.0), sheet::OUTLINE));
            let sought = |slot: &deal::Slot| {
                let (art, Pose { centre, angle, size }) = (slot.art(&self.plan.symbols).clone(), slot.pose);
                Placed { art, centre: centre + style.centre().to_vec2(), angle, size, symbol: None }
            };
            Example { card, sought: self.plan.targets(play, &self.cards[own], other).map(sought).collect() }
        };
        self.fronts(&style, &pair).into_iter().zip([pair, [pair[1], pair[0]]]).map(example).collect()
    }
}

/// Items that were drawn round the origin, on a card.
fn centred(style: &Style, items: Vec<Item>) -> Item {
    Group::moved(Affine::translate(style.centre().to_vec2()), items).into()
}
