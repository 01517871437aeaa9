//! The words of a text in HTML or Markdown.

use std::sync::LazyLock;

use pulldown_cmark::{Event, Options, Parser, TagEnd};
use regex::{Captures, Regex};

/// Each block ends on a stop, but the last.
pub(super) fn plain(text: &str) -> String {
    let mut words = String::new();
    for event in Parser::new_ext(&without_tags(text), Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TABLES) {
        match event {
            Event::Text(text) | Event::Code(text) => words += &text,
            Event::SoftBreak => words.push(' '),
            Event::End(TagEnd::TableCell) => words += ", ",
            Event::HardBreak
            | Event::End(
                TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::TableHead | TagEnd::TableRow,
            ) => {
                words.push('\n');
            }
            _ => {}
        }
    }
    let blocks = words.lines().map(|block| block.split_whitespace().collect::<Vec<_>>().join(" "));
    let joined = blocks.filter(|block| !block.is_empty()).reduce(|all, block| {
        let stop = if all.ends_with(['.', '!', '?', ':', ';', ',', '…']) { " " } else { ". " };
        all + stop + &block
    });
    joined.unwrap_or_default()
}

/// What is left is Markdown, whose parser also reads the entities.
fn without_tags(text: &str) -> String {
    static TAG: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"(?isx) <!--.*?--> | <script\b.*?</script> | <style\b.*?</style>
            | (?<block> \s* </?(?:p|div|br|hr|li|tr|td|th|h[1-6])(?:[\s/][^<>]*)?> \s* )
            | </?[a-z][a-z0-9]*(?:[\s/][^<>]*)?>";
        Regex::new(pattern).expect("a valid pattern")
    });
    TAG.replace_all(text, |found: &Captures<'_>| found.name("block").map_or("", |_| "\n\n")).into()
}
