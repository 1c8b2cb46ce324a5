//! From laid-out cards to frames, sheets and files.

use std::{
    path::Path,
    sync::{Arc, Mutex},
};

use kurbo::Affine;
use rayon::prelude::*;

use super::{Deck, Plan, Progress, Setup, Stage, in_order, setup::Back};
use crate::{
    art::Ink,
    base::{Colour, Length, Result, locked, problem},
    deal::{self, Card, Faces, Style},
    export::{self, Metadata},
    import::Origin,
    options::{CardList, Format, Settings},
    project::LAYOUT_FILE,
    scene::{Frame, Group, Shape},
    sheet::{self, Footer, Labelled},
    symbols::Cache,
    theme,
};

/// Takes a finished file, from any thread.
pub(crate) type Sink<'a> = &'a (dyn Fn(&str, Vec<u8>) -> Result<()> + Sync);

impl Plan {
    pub(crate) fn metadata(&self) -> Metadata {
        let title = &self.setup.settings.title;
        Metadata {
            title: if title.is_empty() { "Rondel" } else { title }.to_owned(),
            credit: self.needs_credit().then(|| theme::CREDIT.to_owned()),
            print_profile: self.setup.print_profile.clone(),
        }
    }

    /// The places in the deck of the cards to print.
    pub(super) fn printed(&self) -> Vec<usize> {
        match &self.setup.settings.only {
            Some(only) => only.0.iter().map(|number| number - 1).collect(),
            None => (0..self.dealt.len()).collect(),
        }
    }

    /// The fronts of these cards, each with its place, with their bleed and without a cutting line.
    pub(crate) fn fronts<'a>(
        &self,
        style: &Style,
        cards: impl IntoIterator<Item = (usize, &'a Card)>,
    ) -> Vec<Frame> {
        let settings = &self.setup.settings;
        let groups: Vec<usize> = match settings.faces {
            _ if !settings.mark_groups => Vec::new(),
            Faces::Split => (0..self.dealt.len())
                .map(|card| usize::from(card >= deal::first_pile(self.dealt.len())))
                .collect(),
            _ => self.configuration().groups(),
        };
        let front = |(index, card): (usize, &Card)| {
            style
                .front(card, &self.symbols, index + 1, groups.get(index).map(|&group| group_colour(group)))
                // Borders tell piles apart, which lines alone could not.
                .printed_in(settings.ink.min(Ink::Grey))
        };
        cards.into_iter().map(front).collect()
    }

    pub(crate) fn back(&self, style: &Style) -> Option<Frame> {
        self.setup.back.as_ref().map(|back| self.draw_back(back, style))
    }

    fn draw_back(&self, back: &Back, style: &Style) -> Frame {
        match back {
            Back::Plain(fill) => style.plain(fill),
            Back::Pattern(_) => self.pattern_back(style).printed_in(self.setup.settings.ink),
        }
    }

    /// A card on its own: its outline lies just inside the edge, where the frame cannot cut it in half.
    pub(crate) fn alone(&self, mut card: Frame) -> Frame {
        let style = &self.setup.style;
        if self.setup.press.outline {
            let inset = if style.bleed > 0.0 { 0.0 } else { sheet::OUTLINE.width / 2.0 };
            card.push(Shape::stroked(style.contour(-inset), sheet::OUTLINE));
        }
        card
    }
}

impl Deck {
    /// The sheets as a PDF file, whatever `format` says.
    ///
    /// # Errors
    /// If a picture cannot be put in a PDF.
    pub fn pdf(&self) -> Result<Vec<u8>> {
        export::pdf(&self.documents()?.swap_remove(0).1, &self.plan.metadata())
    }

    /// One card as SVG, just as `--format svg` writes it. `index` is its place in [`cards`](Self::cards), from 0.
    ///
    /// # Errors
    /// If there is no such card.
    pub fn card_svg(&self, index: usize) -> Result<Vec<u8>> {
        Ok(export::svg(&self.card(index)?, &self.plan.metadata()))
    }

    /// One card as PNG, at the `dpi` option's resolution. `index` is as for [`card_svg`](Self::card_svg).
    ///
    /// # Errors
    /// If there is no such card, or the picture would be past the limit on pixels.
    pub fn card_png(&self, index: usize) -> Result<Vec<u8>> {
        export::png(&self.card(index)?, self.plan.setup.settings.dpi, &self.plan.metadata())
    }

    fn card(&self, index: usize) -> Result<Frame> {
        if index >= self.cards.len() {
            return Err(problem!("no-such-card", number = index.saturating_add(1), count = self.cards.len()));
        }
        Ok(self.plan.alone(self.fronts(&self.plan.setup.style, &[index]).swap_remove(0)))
    }

    /// The same cards, to be written in other formats, or only some of them.
    pub(crate) fn for_download(
        &self,
        format: Vec<Format>,
        only: Option<CardList>,
        cache: &Cache,
    ) -> Result<Self> {
        let settings = Settings { format, only, ..self.plan.setup.settings.clone() };
        let plan = Plan {
            setup: Setup::new(settings, self.plan.per_card(), &self.plan.host, cache)?,
            ..(*self.plan).clone()
        };
        plan.check_choice_of_cards()?;
        Ok(Self { plan: Arc::new(plan), ..self.clone() })
    }

    /// Every file that the options ask for, with its path, in order of path.
    ///
    /// # Errors
    /// If a picture cannot be put in one of the formats.
    pub fn files(&self) -> Result<Vec<(String, Vec<u8>)>> {
        self.files_for(&self.plan.setup.settings.out)
    }

    /// As [`files`](Self::files), for files that will lie in `folder`.
    pub(crate) fn files_for(&self, folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
        let files = Mutex::new(Vec::new());
        let keep = |name: &str, content| {
            locked(&files).push((name.to_owned(), content));
            Ok(())
        };
        self.render(folder, &keep, &|_, _| {})?;
        let mut files = std::mem::take(&mut *locked(&files));
        files.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        Ok(files)
    }

    /// Hands over the files one by one, so that memory stays flat. `folder` is where they will lie.
    pub(crate) fn render(&self, folder: &Path, sink: Sink, progress: Progress) -> Result<()> {
        let metadata = self.plan.metadata();
        for &format in &self.plan.setup.settings.format {
            match format {
                Format::Pdf | Format::Tex => self.render_documents(format, &metadata, sink)?,
                Format::Svg | Format::Png => self.render_cards(format, &metadata, sink, progress)?,
                Format::SheetPng | Format::CutSvg => self.render_for_cutter(format, &metadata, sink)?,
                Format::Atlas => self.render_atlas(&metadata, sink)?,
            }
        }
        if !self.plan.setup.settings.format.iter().any(|format| matches!(format, Format::Pdf | Format::Tex)) {
            let pages = self.extra_pages()?;
            if !pages.is_empty() {
                sink("extras.pdf", export::pdf(&pages, &metadata)?)?;
            }
        }
        self.extra_files()?.into_iter().try_for_each(|(name, content)| sink(&name, content))?;
        if let Some(credits) = self.plan.credits() {
            sink("credits.txt", credits.into_bytes())?;
        }
        for face in self.plan.recipes.iter().flat_map(|recipe| &recipe.faces) {
            if let Origin::Bytes { name, content, .. } = &face.origin {
                sink(name, content.to_vec())?;
            }
        }
        sink(LAYOUT_FILE, self.layout()?.to_json(folder, &self.plan.host).into_bytes())
    }

    pub(crate) fn fronts(&self, style: &Style, cards: &[usize]) -> Vec<Frame> {
        self.plan.fronts(style, cards.iter().map(|&index| (index, &self.cards[index])))
    }

    /// The pages, sheets or pictures that the deck's own formats give, as they will be.
    pub(crate) fn pages(&self) -> Result<Vec<Frame>> {
        let (setup, cards) = (&self.plan.setup, || self.sheet_cards());
        let wants = |format| setup.settings.format.contains(&format);
        let mut pages = match () {
            _ if wants(Format::Pdf) || wants(Format::Tex) => {
                return Ok(self.documents()?.into_iter().flat_map(|(_, pages)| pages).collect());
            }
            _ if wants(Format::SheetPng) => {
                setup.press.sheets(&cards()).map(|cards| self.cutter_sheet(cards)).collect()
            }
            _ if wants(Format::CutSvg) => {
                setup.press.sheets(&cards()).map(|cards| setup.press.cut_lines(cards.len())).collect()
            }
            _ if wants(Format::Atlas) => {
                let (atlases, back) = self.atlases();
                atlases.into_iter().map(|atlas| atlas.frame).chain([back]).collect()
            }
            _ => cards()
                .into_iter()
                .map(|(_, card)| self.plan.alone(card))
                .chain(self.plan.back(&setup.style))
                .collect::<Vec<_>>(),
        };
        pages.extend(self.extra_pages()?);
        Ok(pages)
    }

    /// All that goes on the sheets, in order.
    pub(super) fn sheet_cards(&self) -> Vec<Labelled> {
        let printed = self.plan.printed();
        let labels = printed.iter().map(|card| format!("Card {}", card + 1));
        let mut cards: Vec<Labelled> = labels.zip(self.fronts(&self.plan.setup.style, &printed)).collect();
        cards.extend(self.plan.extra_cards());
        cards
    }

    /// Each document's name and pages, the deck first.
    pub(crate) fn documents(&self) -> Result<Vec<(&'static str, Vec<Frame>)>> {
        let (press, settings, style) =
            (&self.plan.setup.press, &self.plan.setup.settings, &self.plan.setup.style);
        let layer = |overrun: f64| self.plan.back(&Style { bleed: style.bleed + overrun, ..style.clone() });
        let back: Option<Vec<Frame>> = press.overruns().into_iter().map(layer).collect();
        let (cards, credit) = (self.sheet_cards(), self.plan.metadata().credit.unwrap_or_default());
        let (mut pages, mut backs, count) = (Vec::new(), Vec::new(), press.sheets(&cards).len());
        for (index, cards) in press.sheets(&cards).enumerate() {
            let parts = [settings.title.clone(), credit.clone(), format!("{} / {count}", index + 1)];
            let text = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("  ·  ");
            pages.push(press.front(
                cards,
                &Footer { fonts: &style.fonts, lang: settings.lang, ruler: settings.ruler, text },
            ));
            let side = if settings.separate_backs { &mut backs } else { &mut pages };
            side.extend(back.as_ref().map(|back| press.back(cards.len(), back)));
        }
        let mut extras = self.extra_pages()?;
        if !press.grid.is_one_card {
            for page in std::mem::take(&mut extras) {
                // A blank reverse keeps each extra on a sheet of its own when the file is printed two-sided.
                let reverse = (back.is_some() && !settings.separate_backs).then(|| Frame::new(page.size));
                pages.extend([page].into_iter().chain(reverse));
            }
        }
        let others =
            [("backs", backs), ("extras", extras)].into_iter().filter(|(_, pages)| !pages.is_empty());
        Ok([("deck", pages)].into_iter().chain(others).collect())
    }

    fn render_documents(&self, format: Format, metadata: &Metadata, sink: Sink) -> Result<()> {
        for (name, pages) in self.documents()? {
            if format == Format::Pdf {
                sink(&format!("{name}.pdf"), export::pdf(&pages, metadata)?)?;
            } else {
                let files = export::tex(&pages, name, &self.plan.setup.template, metadata)?;
                files.into_iter().try_for_each(|(name, content)| sink(&name, content))?;
            }
        }
        Ok(())
    }

    fn render_cards(
        &self,
        format: Format,
        metadata: &Metadata,
        sink: Sink,
        progress: Progress,
    ) -> Result<()> {
        let (printed, style) = (self.plan.printed(), &self.plan.setup.style);
        let names = printed.iter().map(|card| numbered("card", card + 1, self.cards.len()));
        let mut cards: Vec<Labelled> = names.zip(self.fronts(style, &printed)).collect();
        cards.extend(
            self.plan.extra_cards().into_iter().map(|(label, card)| (crate::base::file_stem(&label), card)),
        );
        cards.extend(self.plan.back(style).map(|back| ("back".to_owned(), back)));
        let count = cards.len();
        let write = |(name, card): Labelled| {
            // Cards are cut from the front, so a line on the back could only show as a fault.
            let card = if name == "back" { card } else { self.plan.alone(card) };
            let content = if format == Format::Svg {
                export::svg(&card, metadata)
            } else {
                export::png(&card, self.plan.setup.settings.dpi, metadata)?
            };
            progress(Stage::Files, count);
            sink(&format!("cards/{name}.{format}"), content)
        };
        in_order(cards.into_par_iter().with_max_len(1).map(write).collect()).map(drop)
    }

    fn render_for_cutter(&self, format: Format, metadata: &Metadata, sink: Sink) -> Result<()> {
        let (press, cards) = (&self.plan.setup.press, self.sheet_cards());
        let sheets: Vec<&[Labelled]> = press.sheets(&cards).collect();
        let write = |(index, cards): (usize, &&[Labelled])| {
            let name = |kind| format!("sheets/{}", numbered(kind, index + 1, sheets.len()));
            if format == Format::CutSvg {
                return sink(
                    &(name("cut") + ".svg"),
                    export::svg(
                        &press.cut_lines(cards.len()),
                        &Metadata { credit: None, ..metadata.clone() },
                    ),
                );
            }
            sink(
                &(name("sheet") + ".png"),
                export::png(&self.cutter_sheet(cards), self.plan.setup.settings.dpi, metadata)?,
            )
        };
        in_order(sheets.par_iter().enumerate().map(write).collect()).map(drop)
    }

    /// A cutter's software goes by the picture's size, so it is no larger than the cards need.
    fn cutter_sheet(&self, cards: &[Labelled]) -> Frame {
        let press = &self.plan.setup.press;
        let mut picture = Frame::new(press.grid.block.size());
        picture.push(Group::moved(
            Affine::translate(-press.grid.block.origin().to_vec2()),
            press.bare(cards).items,
        ));
        picture
    }

    /// With the back that goes with them.
    fn atlases(&self) -> (Vec<sheet::Atlas>, Frame) {
        // The game trims cards to shape itself, so their colour runs into the corners.
        let style = Style { bleed: 0.0, fills_frame: true, ..self.plan.setup.style.clone() };
        let back = self.plan.draw_back(self.plan.setup.back.as_ref().unwrap_or(&Back::Pattern(None)), &style);
        let atlases = sheet::atlases(&self.fronts(&style, &self.plan.printed()), &back);
        (atlases, back)
    }

    fn render_atlas(&self, metadata: &Metadata, sink: Sink) -> Result<()> {
        let (atlases, back) = self.atlases();
        for (index, atlas) in atlases.iter().enumerate() {
            let name = format!(
                "atlas/{}-{}x{}-{}-cards.png",
                numbered("deck", index + 1, atlases.len()),
                atlas.columns,
                atlas.rows,
                atlas.cards
            );
            sink(&name, export::png(&atlas.frame, atlas.dpi, metadata)?)?;
        }
        sink(
            "atlas/back.png",
            export::png(&back, 1024.0 / back.size.max_side() * Length::MM_PER_INCH, metadata)?,
        )
    }
}

/// Dark and light in turn, so that two piles differ on a black-and-white printer too.
fn group_colour(group: usize) -> Colour {
    Colour::ink(group).mix(Colour::WHITE, if group % 2 == 1 { 0.5 } else { 0.0 })
}

/// "card-07": as many digits as `last` has, and at least two.
fn numbered(kind: &str, number: usize, last: usize) -> String {
    format!("{kind}-{number:0width$}", width = last.to_string().len().max(2))
}
