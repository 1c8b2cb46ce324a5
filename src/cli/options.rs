//! The option table as flags.

use std::{marker::PhantomData, path::Path};

use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::{
    base::Result,
    spec::{Definition, OPTIONS, Section, Settings, Spec, Value, Values},
};

/// Which options a command takes.
pub(super) trait Choice {
    fn takes(option: &Definition) -> bool;
}

pub(super) struct All;

impl Choice for All {
    fn takes(_: &Definition) -> bool {
        true
    }
}

pub(super) struct GameOnly;

impl Choice for GameOnly {
    fn takes(option: &Definition) -> bool {
        option.section == Section::Game
    }
}

/// The options that were given as flags.
pub(super) struct Flags<C = All> {
    pub values: Values,
    choice: PhantomData<C>,
}

impl<C> Flags<C> {
    /// The deck that `source` describes, with these flags over its own options.
    pub(super) fn spec(&self, source: Option<&Path>) -> Result<Spec> {
        let mut spec = source.map_or(Ok(Spec::new()), Spec::open)?;
        spec.values.extend(self.values.clone());
        Ok(spec)
    }

    pub(super) fn settings(&self) -> Result<Settings> {
        Settings::read(&self.values)
    }
}

fn flags(option: &'static Definition) -> Vec<Arg> {
    let check = move |text: &str| (option.examine)(&Value::new(text, Path::new(""))).map(|_| text.to_owned());
    let flag = Arg::new(option.name).long(option.name).value_parser(check).overrides_with(option.name);
    let flag = flag.conflicts_with_all(if option.name == "from" {
        &["per-card", "cards", "symbols", "algo", "groups"][..]
    } else {
        &[]
    });
    let heading = format!("{:?}", option.section);
    if !option.is_switch {
        let default =
            if option.default.is_empty() { String::new() } else { format!(" [default: {}]", option.default) };
        let flag = flag
            .value_name(option.placeholder)
            .help(format!("{}{default}", option.help))
            .help_heading(heading);
        // A length may be negative, or wrongly so; either way it is no flag.
        return vec![
            flag.allow_hyphen_values(matches!(option.placeholder, "X,Y" | "LENGTH"))
                .allow_negative_numbers(true),
        ];
    }
    // Help shows whichever of --x and --no-x changes the default.
    let (opposite, is_off) = (format!("no-{}", option.name), option.default == "false");
    let on = flag.value_name("YES|NO").num_args(0..=1).require_equals(true).default_missing_value("true");
    let off =
        Arg::new(opposite.clone()).long(opposite).action(ArgAction::SetTrue).overrides_with(option.name);
    let off = off.help(format!("Do not {}", option.help[..1].to_lowercase() + &option.help[1..]));
    vec![
        on.help(option.help).help_heading(heading.clone()).hide(option.default == "true"),
        off.help_heading(heading).hide(is_off),
    ]
}

impl<C: Choice> clap::Args for Flags<C> {
    fn augment_args(command: Command) -> Command {
        command.args(OPTIONS.iter().filter(|option| C::takes(option)).flat_map(flags))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<C: Choice> clap::FromArgMatches for Flags<C> {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let given = |option: &'static Definition| {
            let is_off = option.is_switch && matches.get_flag(&format!("no-{}", option.name));
            let text = if is_off { "false" } else { matches.get_one::<String>(option.name)? };
            Some((option.name, Value::new(text, Path::new(""))))
        };
        Ok(Self {
            values: OPTIONS.iter().filter(|option| C::takes(option)).filter_map(given).collect(),
            choice: PhantomData,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> std::result::Result<(), clap::Error> {
        self.values.extend(Self::from_arg_matches(matches)?.values);
        Ok(())
    }
}
