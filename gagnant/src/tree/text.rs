//! A tree as text: indented, or tier by tier if it is merged.

use std::fmt::{Result, Write};

use super::{Node, Tree};
use crate::Lang;
use crate::wording::figures as say;
use crate::wording::text::written;

impl Tree {
    /// The tree with one node a line, between its heading and its key.
    pub fn text(&self, lang: Lang) -> String {
        written(|out| {
            writeln!(out, "{}\n", self.heading.get(lang))?;
            if self.merged { self.in_tiers(out, lang) } else { self.indented(out, lang) }?;
            let endings = self.nodes.iter().filter(|node| node.finished).count();
            let moves = self.nodes.iter().map(|node| node.branches.len()).sum();
            writeln!(out, "\n{}", say::tree_size(self.nodes.len(), moves, endings).get(lang))?;
            let cut = self.nodes.iter().any(Node::is_cut).then(say::key_cut);
            let keys = [say::key_text()].into_iter().chain(cut).chain(self.key());
            keys.into_iter().try_for_each(|key| writeln!(out, "{}", key.get(lang)))
        })
    }

    fn indented(&self, out: &mut String, lang: Lang) -> Result {
        writeln!(out, "{}", line(&self.nodes[0], lang))?;
        let mut open = vec![self.nodes[0].branches.iter()];
        while let Some((siblings, above)) = open.split_last_mut() {
            let Some(branch) = siblings.next() else {
                open.pop();
                continue;
            };
            out.extend(above.iter().map(|rest| if rest.len() > 0 { "│  " } else { "   " }));
            let node = &self.nodes[branch.child];
            writeln!(out, "{} {}", if siblings.len() > 0 { "├─" } else { "└─" }, line(node, lang))?;
            open.push(node.branches.iter());
        }
        Ok(())
    }

    fn in_tiers(&self, out: &mut String, lang: Lang) -> Result {
        let digits = self.nodes.len().to_string().len();
        let mut number = 0;
        for tier in self.tiers() {
            writeln!(out, "{}", say::tier(tier[0].depth, tier[0].mover()).get(lang))?;
            for node in tier {
                number += 1;
                write!(out, "  {number:digits$}. {}", line(node, lang))?;
                for (index, branch) in node.branches.iter().enumerate() {
                    write!(out, "{} {}", if index == 0 { "  →" } else { "," }, branch.child + 1)?;
                }
                writeln!(out)?;
            }
        }
        Ok(())
    }
}

fn line(node: &Node, lang: Lang) -> String {
    let winner = node.winner.map(|winner| format!("[{}]", say::outcome(winner).get(lang)));
    [Some(node.label()), node.figures().map(|figures| format!("| {figures}")), winner]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("  ")
}
