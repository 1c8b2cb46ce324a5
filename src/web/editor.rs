//! Applies edits one at a time, saves each, and keeps the way back.

use std::{
    path::Path,
    sync::{Arc, Mutex},
};

use super::{
    draft::{Draft, LIST_FILE},
    edit::{self, Edit},
    import::Import,
    project::{self, Beginning, Project},
    store::Store,
    symbols::{Newcomer, Symbols, word_recipe},
    upload::Uploads,
    view::{Standing, View},
};
use crate::{
    base::{Diagnostic, Result, locked},
    pipeline::{Deck, Studio},
    source::Cache,
    spec::Values,
};

const MOST_UNDOS: usize = 100;

pub(crate) struct Editor {
    project: Project,
    cache: Cache,
    pub(super) uploads: Uploads,
    /// Held throughout an edit.
    history: Mutex<History>,
    /// Replaced whole after each edit, so that pictures never wait for one.
    view: Mutex<Arc<View>>,
}

#[derive(Default)]
struct History {
    past: Vec<Draft>,
    undone: Vec<Draft>,
}

/// A draft as it is saved, and its deck or the reason why it gives none.
pub(super) struct Outcome {
    pub draft: Draft,
    pub deck: Result<Arc<Deck>>,
    /// What was left out or set aside on the way.
    pub notices: Vec<Diagnostic>,
}

impl Editor {
    /// Opens the project that `source` is or has, or else starts one with copies of its files.
    pub(crate) fn open(source: Option<&Path>, folder: Option<&Path>, flags: &Values) -> Result<Self> {
        let own = source.and_then(project::named_by);
        let own =
            own.filter(|own| folder.is_none_or(|folder| project::identity(folder) == project::identity(own)));
        let source = source.filter(|_| own.is_none());
        let folder = own.map_or_else(|| project::choose_folder(source, folder), Ok)?;
        let earlier = Beginning::of(&folder);
        let mut import = Import::read(if earlier.is_some() { Some(&folder) } else { source }, flags)?;
        if earlier.is_some() && !import.unreadable.is_empty() {
            // Going on would save the project without them.
            return Err(Diagnostic::together(
                "some of this project's pictures cannot be read",
                &import.unreadable,
            )
            .at(folder.display())
            .hint(format!("put them back, or remove their rows from {LIST_FILE}")));
        }
        let now = source.and_then(|source| Import::read(Some(source), &Values::new()).ok());
        let beginning = Beginning {
            source: source.map(project::identity),
            fingerprint: now.map_or(0, |now| now.fingerprint()),
        };
        let skipped = import.unreadable.drain(..).map(|error| error.hint("the deck is made without it"));
        let mut notices: Vec<_> = skipped.chain(import.warnings.drain(..)).collect();
        if let Some((source, earlier)) = source.zip(earlier.as_ref())
            && earlier.fingerprint != beginning.fingerprint
        {
            let notice =
                Diagnostic::new("it has changed since this project took a copy of it").at(source.display());
            notices.push(
                notice.hint("add what is new in the editor, or start afresh with --project NEW-FOLDER"),
            );
        }

        let (project, cache) = (Project::lock(&folder)?, Cache::default());
        // Drawing needs the pool's large stacks.
        let mut outcome =
            rayon::scope(|_| start(&project, import, earlier.is_none(), Studio::silent(&cache)))?;
        outcome.notices.splice(0..0, notices);
        if earlier.is_none() {
            project.mark(&beginning)?;
        }
        let view = View::new(outcome, Standing::default(), &project.folder, Studio::silent(&cache))?;
        let uploads = Uploads::new(&project.folder);
        Ok(Self { project, cache, uploads, history: Mutex::default(), view: Mutex::new(Arc::new(view)) })
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.project.folder
    }

    /// What was left out or set aside by the last change.
    pub(crate) fn notices(&self) -> Vec<Diagnostic> {
        self.view().outcome.notices.clone()
    }

    pub(super) fn cache(&self) -> &Cache {
        &self.cache
    }

    pub(super) fn view(&self) -> Arc<View> {
        locked(&self.view).clone()
    }

    /// Gives the new view, and the parts of the edit that were refused. After an error, nothing has changed.
    pub(super) fn apply(&self, edit: Edit) -> Result<(Arc<View>, Vec<Diagnostic>)> {
        let mut history = locked(&self.history);
        let (before, studio) = (self.view(), Studio::silent(&self.cache));
        let (History { past, undone }, old) = (&mut *history, &before.outcome);
        let (outcome, refused) = match edit {
            Edit::Undo | Edit::Redo => {
                let (from, to) = if matches!(edit, Edit::Undo) {
                    (&mut *past, &mut *undone)
                } else {
                    (&mut *undone, &mut *past)
                };
                let Some(draft) = from.last().cloned() else { return Ok((before, Vec::new())) };
                let outcome = settle(&self.project, draft, studio)?;
                from.pop();
                to.push(old.draft.clone());
                (outcome, Vec::new())
            }
            edit => {
                let (outcome, refused) = self.change(old, edit, studio)?;
                if outcome.draft != old.draft {
                    past.push(old.draft.clone());
                    past.drain(..past.len().saturating_sub(MOST_UNDOS));
                    undone.clear();
                }
                (outcome, refused)
            }
        };
        let standing = Standing { can_undo: !past.is_empty(), can_redo: !undone.is_empty() };
        let view = Arc::new(View::new(outcome, standing, self.folder(), studio)?);
        *locked(&self.view) = view.clone();
        Ok((view, refused))
    }

    fn change(&self, old: &Outcome, edit: Edit, studio: Studio) -> Result<(Outcome, Vec<Diagnostic>)> {
        let (mut draft, mut store, mut refused) = (old.draft.clone(), Store::new(self.folder()), Vec::new());
        let used = old.deck.as_ref().map_or(0, |deck| deck.symbols.len());
        let mut symbols = Symbols { draft: &mut draft, store: &mut store, studio, used };
        let is_option = matches!(edit, Edit::Set { .. } | Edit::Cover { .. });
        match edit {
            Edit::Undo | Edit::Redo => {}
            Edit::Card { card, change } => {
                let deck =
                    edit::change_card(old.deck.as_ref().map_err(Clone::clone)?, card, &change, studio)?;
                return Ok((record(&self.project, draft, Ok(deck))?, refused));
            }
            Edit::Set { values } => edit::set(&mut draft, &values, self.folder())?,
            Edit::Cover { option, upload } => {
                edit::cover(&mut draft, &option, &self.uploads.take(upload)?, &mut store)?
            }
            Edit::Theme { name } => {
                draft = Draft { values: draft.values, ..Draft::default() };
                let values = [("theme".to_owned(), Some(name)), ("top-up".to_owned(), None)];
                edit::set(&mut draft, &values.into(), self.folder())?;
            }
            Edit::Add { uploads, words } => {
                let uploads: Vec<_> =
                    uploads.into_iter().map(|number| self.uploads.take(number)).collect::<Result<_>>()?;
                refused = symbols.add(&uploads, &words)?;
                // Cards that were balanced for a theme are of no use to the symbols that replace it.
                draft.layout =
                    draft.layout.filter(|_| old.draft.symbols.is_empty() == draft.symbols.is_empty());
            }
            Edit::Rename { symbol, name } => symbols.rename(&symbol, &name)?,
            Edit::Use { symbol } => symbols.put_first(&symbol)?,
            Edit::Remove { symbol } => symbols.remove(&symbol)?,
            Edit::Replace { symbol, upload: Some(number), .. } => {
                let upload = self.uploads.take(number)?;
                symbols.replace(
                    &symbol,
                    Newcomer { recipe: upload.picture()?.clone(), label: upload.name.clone() },
                )?;
            }
            Edit::Replace { symbol, word, .. } => {
                let recipe = word_recipe(&word.unwrap_or_default())?;
                symbols.replace(&symbol, Newcomer { label: recipe.name.clone(), recipe })?;
            }
            Edit::Cut { symbol, cut, crop } => symbols.cut(&symbol, &cut, crop.as_deref())?,
        }
        draft.stock()?;
        let named = draft.named_files();
        let outcome = if is_option {
            // An option that spoils a good deck is refused. Too few symbols are not: more may follow.
            match Deck::make(&draft.spec(self.folder()), studio) {
                Err(error) if old.deck.is_ok() && !takes_symbols_away(&old.draft, &draft) => {
                    return Err(error);
                }
                made => record(&self.project, draft, made)?,
            }
        } else {
            settle(&self.project, draft, studio)?
        };
        store.keep(&named);
        Ok((outcome, refused))
    }
}

fn takes_symbols_away(old: &Draft, new: &Draft) -> bool {
    old.values.contains_key("top-up") && !new.values.contains_key("top-up")
}

/// The first draft. A new project leaves out the symbols that cannot be drawn; an old one keeps all that it has.
fn start(project: &Project, import: Import, is_new: bool, studio: Studio) -> Result<Outcome> {
    let mut store = Store::new(&project.folder);
    let mut draft = import.into_draft(&mut store, &project.folder)?;
    let mut outcome = settle(project, draft.clone(), studio)?;
    if is_new && outcome.deck.is_err() {
        let newcomer = |recipe: crate::source::Recipe| Newcomer { label: recipe.label(), recipe };
        let newcomers = std::mem::take(&mut draft.symbols).into_iter().map(newcomer).collect();
        let refused = Symbols { draft: &mut draft, store: &mut store, studio, used: 0 }.admit(newcomers);
        if let Some(refused) = refused.ok().filter(|refused| !refused.is_empty()) {
            outcome =
                Outcome { notices: [outcome.notices, refused].concat(), ..settle(project, draft, studio)? };
        }
    }
    store.keep(&outcome.draft.named_files());
    Ok(outcome)
}

/// Saves a draft, and makes its deck from the saved files, as `rondel make` would.
fn settle(project: &Project, draft: Draft, studio: Studio) -> Result<Outcome> {
    let notices = project.save(&draft)?;
    let made = Deck::make(&draft.spec(&project.folder), studio);
    let mut outcome = record(project, draft, made)?;
    outcome.notices.extend(notices);
    Ok(outcome)
}

/// Saves a draft with its deck's layout. Without a deck, the last layout stays, in case it applies again.
fn record(project: &Project, mut draft: Draft, made: Result<Deck>) -> Result<Outcome> {
    if let Ok(deck) = &made {
        draft.layout = Some(deck.layout_json(&project.folder).into());
    }
    Ok(Outcome { notices: project.save(&draft)?, draft, deck: made.map(Arc::new) })
}
