//! Removes from untrusted HTML and MathML every tag and attribute that is not on an allow-list.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::{LazyLock, mpsc};

use ammonia::Builder;
use kletka_kit::Message;

use super::{Images, html_cost};
use crate::escape::unescaped;

/// Keeps an author's ids apart from the page's.
pub const FOOTNOTE_PREFIX: &str = "footnote-";

const TEXT_TAGS: &str = "a b blockquote br caption center code dd del details div dl dt em \
    figcaption figure h2 h3 h4 h5 h6 hr i img kbd li ol p pre s samp slot small span strong sub \
    summary sup table tbody td tfoot th thead tr tt u ul var";
const MATH_TAGS: &str = "math menclose merror mfrac mi mmultiscripts mn mo mover mpadded mphantom \
    mprescripts mroot mrow mspace msqrt msub msubsup msup mtable mtd mtext mtr munder munderover";
const MATH_ATTRIBUTES: &str = "accent accentunder columnalign display displaystyle form height \
    largeop linethickness lspace mathvariant maxsize minsize movablelimits notation rspace \
    scriptlevel stretchy symmetric width";

/// The clean markup without its pictures, and the `src` of each.
fn split_off_pictures(markup: &str) -> (String, Vec<String>) {
    let (found, sources) = mpsc::channel();
    let without_pictures = cleaned(markup, move |source| {
        let _ = found.send(source.to_owned());
        None
    });
    (without_pictures, sources.try_iter().collect())
}

/// The URL for an image's `src`. `None` unless it names one of the package's pictures.
fn picture_address(source: &str, images: Images) -> Option<String> {
    let path = source.trim_start_matches("./").replace("%20", " ");
    let is_relative = !path.starts_with(['/', '\\']) && !path.contains(':');
    if is_relative { images(&path) } else { None }
}

pub fn missing_pictures(markup: &str, images: Images) -> Vec<String> {
    if html_cost::check(markup).is_err() {
        return Vec::new();
    }
    let (_, mut sources) = split_off_pictures(markup);
    sources.retain(|source| picture_address(source, images).is_none());
    sources
}

pub fn text(markup: &str, images: Images) -> Result<String, Message> {
    html_cost::check(markup)?;
    // The sanitiser's filter cannot borrow `images`, so a first pass only lists the pictures.
    let (without_pictures, sources) = split_off_pictures(markup);
    let address = |source: String| picture_address(&source, images).map(|found| (source, found));
    let addresses: HashMap<String, String> = sources.into_iter().filter_map(address).collect();
    if addresses.is_empty() {
        return Ok(without_pictures);
    }
    Ok(cleaned(markup, move |source| addresses.get(source).cloned()))
}

pub fn formula(mathml: &str) -> String {
    static MATH: LazyLock<Builder> = LazyLock::new(|| {
        let mut builder = Builder::empty();
        builder.tags(names(MATH_TAGS)).generic_attributes(names(MATH_ATTRIBUTES));
        builder
    });
    MATH.clean(mathml).to_string()
}

/// The plain text of HTML. Empty if the HTML exceeds a limit.
pub fn words(markup: &str) -> String {
    if html_cost::check(markup).is_err() {
        return String::new();
    }
    let mut builder = Builder::empty();
    unescaped(&builder.clean_content_tags(names("script style")).clean(markup).to_string())
}

fn cleaned(
    markup: &str,
    address: impl Fn(&str) -> Option<String> + Send + Sync + 'static,
) -> String {
    let attributes = [
        ("a", "href"),
        ("div", "id"),
        ("img", "src alt width height"),
        ("ol", "start"),
        ("slot", "name"),
        ("td", "align colspan rowspan"),
        ("th", "align colspan rowspan"),
    ];
    Builder::default()
        .tags(names(TEXT_TAGS))
        .tag_attributes(attributes.map(|(tag, attributes)| (tag, names(attributes))).into())
        .allowed_classes([("div", names("footnote-definition"))].into())
        .url_schemes(names("http https mailto"))
        .attribute_filter(move |_, attribute, value| match attribute {
            "src" => address(value).map(Cow::Owned),
            "id" if !value.starts_with(FOOTNOTE_PREFIX) => None,
            _ => Some(value.into()),
        })
        .clean(markup)
        .to_string()
}

fn names(list: &str) -> HashSet<&str> {
    list.split_whitespace().collect()
}
