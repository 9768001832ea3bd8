//! The site's pages through the real binary: in Chromium, and as a browser without script.

#[macro_use]
extern crate kletka_testing;

mod access;
mod accounts;
mod advice;
mod api;
mod authoring;
mod backup;
mod browser;
mod catalogue;
mod copying;
mod courses;
mod credentials;
mod described;
mod drafts;
mod firefox;
mod frame;
mod journeys;
mod proxies;
mod proxy;
mod russian_text;
mod school;
mod scores;
mod site;
mod tracing;
mod variants;
mod visitor;
mod workbench;
