//! Diagram templates in wikitext.
