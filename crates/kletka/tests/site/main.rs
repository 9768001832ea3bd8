//! The site's pages through the real binary: in Chromium, and as a browser without script.

#[path = "../common/mod.rs"]
mod common;

mod access;
mod accounts;
mod api;
mod authoring;
mod backup;
mod browser;
mod catalogue;
mod copying;
mod drafts;
mod frame;
mod journeys;
mod russian_text;
mod school;
mod site;
mod visitor;
mod workbench;
