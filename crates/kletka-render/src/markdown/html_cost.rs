//! Whether HTML is cheap enough to sanitise.
//!
//! Length is not a good measure. The parser searches the open elements at each tag, and it copies
//! every unclosed `<b>` or `<a>`, with its attributes, into each later paragraph. The sanitiser
//! cannot be interrupted, so its parser is first run here in small chunks, with a sink that only
//! counts nodes.

use std::borrow::Cow;
use std::cell::Cell;
use std::rc::Rc;

use html5ever::interface::{ElementFlags, NodeOrText, QuirksMode, TreeSink};
use html5ever::tendril::{StrTendril, TendrilSink};
use html5ever::{Attribute, ExpandedName, QualName, local_name, ns};
use kletka_kit::Message;

use super::limits::{MAX_ELEMENTS, too_deep, too_many_elements};

const MAX_DEPTH: usize = 50;
/// The document, its root, the element that the fragment is parsed in, and the counter's own token.
const OUTER_NODES: usize = 4;
const MAX_ATTRIBUTES: usize = 30;
/// By how much the total size of all attributes may exceed the size of the markup.
const MAX_COPIED_BYTES: usize = 16 << 10;
const CHUNK_BYTES: usize = 256;

pub fn check(markup: &str) -> Result<(), Message> {
    let mut parser =
        html5ever::parse_fragment(Counter::default(), Default::default(), div(), Vec::new(), false);
    let mut rest = markup;
    while !rest.is_empty() {
        let (chunk, later) = rest.split_at(rest.ceil_char_boundary(CHUNK_BYTES.min(rest.len())));
        rest = later;
        parser.process(chunk.into());
        let counter = &parser.tokenizer.sink.sink;
        if counter.max_open_nodes.get() > MAX_DEPTH + OUTER_NODES
            || counter.attribute_bytes.get() > markup.len() + MAX_COPIED_BYTES
        {
            return Err(too_deep());
        }
        if counter.nodes.get() > MAX_ELEMENTS + OUTER_NODES {
            return Err(too_many_elements());
        }
        if counter.most_attributes.get() > MAX_ATTRIBUTES {
            return Err(Message::new("markdown-too-many-attributes").with("most", MAX_ATTRIBUTES));
        }
    }
    Ok(())
}

fn div() -> QualName {
    QualName::new(None, ns!(html), local_name!("div"))
}

#[derive(Default)]
struct Counter {
    /// Each node holds a clone. No tree is kept, so a node lives only while the parser has it open,
    /// and the number of clones is the depth.
    token: Rc<()>,
    max_open_nodes: Cell<usize>,
    nodes: Cell<usize>,
    most_attributes: Cell<usize>,
    attribute_bytes: Cell<usize>,
}

struct Node {
    name: QualName,
    /// True for a MathML `annotation-xml` that holds HTML, which changes how its content is parsed.
    holds_html: bool,
    _token: Rc<()>,
}

type Handle = Rc<Node>;

impl Counter {
    fn node(&self, name: QualName, holds_html: bool) -> Handle {
        let node = Rc::new(Node { name, holds_html, _token: self.token.clone() });
        self.nodes.update(|count| count + 1);
        self.max_open_nodes.update(|most| most.max(Rc::strong_count(&self.token)));
        node
    }
}

impl TreeSink for Counter {
    type Handle = Handle;
    type Output = ();
    type ElemName<'a> = ExpandedName<'a>;

    fn create_element(&self, name: QualName, attrs: Vec<Attribute>, flags: ElementFlags) -> Handle {
        let bytes: usize = attrs.iter().map(|it| it.name.local.len() + it.value.len()).sum();
        self.attribute_bytes.update(|total| total + bytes);
        self.most_attributes.update(|most| most.max(attrs.len()));
        self.node(name, flags.mathml_annotation_xml_integration_point)
    }

    /// Each `<html>` tag gives its attributes to the root.
    fn add_attrs_if_missing(&self, _: &Handle, attrs: Vec<Attribute>) {
        self.most_attributes.update(|most| most + attrs.len());
    }

    fn get_document(&self) -> Handle {
        self.node(div(), false)
    }

    fn create_comment(&self, _: StrTendril) -> Handle {
        self.node(div(), false)
    }

    fn create_pi(&self, _: StrTendril, _: StrTendril) -> Handle {
        self.node(div(), false)
    }

    fn elem_name<'a>(&'a self, node: &'a Handle) -> ExpandedName<'a> {
        node.name.expanded()
    }

    fn is_mathml_annotation_xml_integration_point(&self, node: &Handle) -> bool {
        node.holds_html
    }

    fn get_template_contents(&self, template: &Handle) -> Handle {
        template.clone()
    }

    fn same_node(&self, a: &Handle, b: &Handle) -> bool {
        Rc::ptr_eq(a, b)
    }

    // The remaining methods would build the tree, which is not needed here.
    fn finish(self) {}
    fn parse_error(&self, _: Cow<'static, str>) {}
    fn set_quirks_mode(&self, _: QuirksMode) {}
    fn append(&self, _: &Handle, _: NodeOrText<Handle>) {}
    fn append_based_on_parent_node(&self, _: &Handle, _: &Handle, _: NodeOrText<Handle>) {}
    fn append_before_sibling(&self, _: &Handle, _: NodeOrText<Handle>) {}
    fn append_doctype_to_document(&self, _: StrTendril, _: StrTendril, _: StrTendril) {}
    fn remove_from_parent(&self, _: &Handle) {}
    fn reparent_children(&self, _: &Handle, _: &Handle) {}
}
