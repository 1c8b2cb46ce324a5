//! Many decks in one run. Each order succeeds or fails alone, and none is made twice.

mod crew;
mod job;
mod orders;
mod page;
mod report;
mod shard;
mod sheet;
mod shop;
mod stamp;
mod worker;

pub(crate) use crew::{Crew, Limits};
pub(crate) use orders::{Order, Remarks, read};
pub(crate) use report::{Outcome, Report, Status};
pub(crate) use shard::Shard;
pub(crate) use shop::{Mapping, Shop};
pub(crate) use worker::serve;
