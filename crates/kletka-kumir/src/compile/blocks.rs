//! Translates a series of statements with its branches and loops.
//!
//! A block that is never closed is reported at the line that opens it.

use std::mem::take;

use super::emitter::Jumps;
use super::lexer::{Cursor, Statement, Token};
use super::tree::{Expression, Node};
use super::unit::Unit;
use crate::code::{Instruction, Slot, Target};
use crate::error::{Outcome, fail};
use crate::value::Type;

/// A `если`, `выбор` or `нц` that is not closed yet.
#[derive(Default)]
struct Block {
    keyword: &'static str,
    line: u32,
    /// The last of its keywords so far, such as `то` or `иначе`.
    last_keyword: &'static str,
    to_next_branch: Jumps,
    to_end: Jumps,
    /// Where a loop's next round starts.
    start: Target,
    count: Option<Count>,
}

/// The slots of a `для` or `раз` loop.
struct Count {
    counter: Slot,
    last: Slot,
    step: Slot,
    variable: Slot,
}

#[derive(Default)]
struct SeriesState {
    open: Vec<Block>,
    /// The jumps of each `выход` that is outside all loops.
    exits: Jumps,
}

impl<'a> Unit<'a> {
    pub fn series(&mut self, statements: &'a [Statement]) {
        let mut series = SeriesState::default();
        for statement in statements {
            self.check_branch_begun(&mut series, statement);
            self.at(statement.line, |unit| unit.statement(&mut series, statement));
        }
        self.report_unclosed(series.open);
        self.emitter.patch_jumps_to_here(series.exits);
    }

    fn report_unclosed(&mut self, blocks: Vec<Block>) {
        for Block { keyword, line, .. } in blocks {
            let closer = if keyword == "нц" { "кц" } else { "все" };
            self.report(line, &format!("у этого «{keyword}» нет своего «{closer}»"));
        }
    }

    fn check_branch_begun(&mut self, series: &mut SeriesState, statement: &Statement) {
        let Some(block) = series.open.last_mut() else { return };
        let needed = match block.last_keyword {
            "если" => "то",
            "выбор" => "при",
            _ => return,
        };
        if statement.keyword() != needed {
            let line =
                if statement.keyword() == "иначе" { statement.line } else { block.line };
            self.report(line, &format!("после «{}» не хватает «{needed}»", block.last_keyword));
            block.last_keyword = needed;
        }
    }

    /// The innermost block begun by one of `openers`. Open blocks in it are reported and dropped.
    fn innermost<'b>(
        &mut self,
        series: &'b mut SeriesState,
        word: &str,
        openers: &[&str],
    ) -> Outcome<&'b mut Block> {
        let Some(index) = series.open.iter().rposition(|it| openers.contains(&it.keyword)) else {
            fail!("для этого «{word}» выше нет своего «{}»", openers[0]);
        };
        self.report_unclosed(series.open.split_off(index + 1));
        Ok(&mut series.open[index])
    }

    fn statement(&mut self, series: &mut SeriesState, statement: &'a Statement) -> Outcome {
        let (keyword, line) = (statement.keyword(), statement.line);
        let rest = Cursor(&statement.tokens[1..]);
        match keyword {
            "если" | "выбор" | "нц" => {
                let start = self.emitter.here();
                let mut block =
                    Block { keyword, line, last_keyword: keyword, start, ..Block::default() };
                let outcome = match keyword {
                    "если" => {
                        self.jump_if(rest, false).map(|jumps| block.to_next_branch = jumps)
                    }
                    "нц" => self.start_loop(&mut block, rest),
                    _ => Ok(()),
                };
                series.open.push(block);
                return outcome;
            }
            "то" => match series.open.last_mut() {
                Some(block) if block.last_keyword == "если" => block.last_keyword = keyword,
                _ => fail!("«то» должно стоять сразу после «если» и условия"),
            },
            "при" | "иначе" => {
                let openers: &[&str] =
                    if keyword == "при" { &["выбор"] } else { &["если", "выбор"] };
                let block = self.innermost(series, keyword, openers)?;
                self.start_branch(block, keyword, rest)?;
            }
            "все" => {
                let block = take(self.innermost(series, keyword, &["если", "выбор"])?);
                series.open.pop();
                self.emitter.patch_jumps_to_here([block.to_next_branch, block.to_end].concat());
            }
            "кц" | "кц_при" => {
                let block = take(self.innermost(series, keyword, &["нц"])?);
                series.open.pop();
                self.end_loop(block, Some(rest).filter(|_| keyword == "кц_при"))?;
            }
            "выход" => {
                self.step();
                let innermost_loop = series.open.iter_mut().rfind(|block| block.keyword == "нц");
                let jumps = innermost_loop.map_or(&mut series.exits, |block| &mut block.to_end);
                jumps.push(self.emitter.jump());
            }
            "стоп" => _ = self.emitter.emit(Instruction::Stop),
            "пауза" => {}
            "утв" => self.assertion(keyword, rest)?,
            "ввод" | "Фввод" => self.input(rest)?,
            "вывод" | "Фвывод" => self.output(rest)?,
            "#" => fail!("комментарий начинают знаком «|»; «#» бывает только между «алг» и «нач»"),
            "дано" | "надо" => fail!("«{keyword}» пишут между «алг» и «нач»"),
            "использовать" => fail!("«использовать» пишут в самом начале программы"),
            "нач" if self.is_in_algorithm => fail!("второе «нач» в одном алгоритме"),
            "нач" | "кон" => fail!("для этого «{keyword}» выше нет своего «алг»"),
            "пока" | "для" => fail!("цикл начинается со слова «нц»: нц {keyword} …"),
            _ if matches!(statement.tokens[0], Token::Type(_)) => {
                self.declarations(Cursor(&statement.tokens))?;
                if series.open.iter().any(|block| block.keyword == "нц") {
                    fail!("величины описывают до цикла, а не внутри него");
                }
            }
            _ => self.assignment_or_call(Cursor(&statement.tokens))?,
        }
        Ok(())
    }

    fn start_branch(
        &mut self,
        block: &mut Block,
        keyword: &'static str,
        rest: Cursor<'a>,
    ) -> Outcome {
        if block.last_keyword == "иначе" {
            fail!("после «иначе» не может быть ещё одного «{keyword}»: не пропущено ли «все»?");
        }
        if block.last_keyword != "выбор" {
            block.to_end.push(self.emitter.jump());
        }
        block.last_keyword = keyword;
        self.emitter.patch_jumps_to_here(take(&mut block.to_next_branch));
        if keyword == "при" {
            let [condition @ .., Token::Fixed(":")] = rest.0 else {
                fail!("после «при» пишут условие и двоеточие");
            };
            block.to_next_branch = self.jump_if(Cursor(condition), false)?;
        }
        Ok(())
    }

    fn start_loop(&mut self, block: &mut Block, mut cursor: Cursor<'a>) -> Outcome {
        if cursor.peek().is_none() {
            return Ok(());
        }
        if cursor.skip("пока") {
            block.to_end = self.jump_if(cursor, false)?;
            return Ok(());
        }
        let (mut first, mut step, mut place) = (Expression::int(1), Expression::int(1), None);
        let last;
        if cursor.skip("для") {
            let variable = self.parser(&mut cursor).operand()?;
            if !matches!(variable.node, Node::Variable(_)) || variable.kind != Type::Int {
                fail!("после «для» нужна простая величина типа цел");
            }
            variable.check_writable()?;
            place = Some(variable);
            cursor.expect("от")?;
            first = self.parser(&mut cursor).typed(Type::Int, "после «от»")?;
            cursor.expect("до")?;
            last = self.parser(&mut cursor).typed(Type::Int, "после «до»")?;
            if cursor.skip("шаг") {
                step = self.parser(&mut cursor).typed(Type::Int, "шаг цикла")?;
            }
        } else if cursor.0.last() == Some(&Token::Fixed("раз")) {
            last = self.parser(&mut cursor).typed(Type::Int, "число повторений")?;
            cursor.expect("раз")?;
        } else {
            fail!("после «нц» пишут «пока условие», «для i от 1 до n» или «5 раз»");
        }
        cursor.finish()?;
        self.step();
        self.start_count(block, [first, last, step], place);
        Ok(())
    }

    fn start_count(
        &mut self,
        block: &mut Block,
        range: [Expression; 3],
        place: Option<Expression>,
    ) {
        let emitter = &mut self.emitter;
        let [counter, last, step] = range.map(|value| {
            let slot = emitter.new_local();
            emitter.compute(&value, slot);
            slot
        });
        let variable = match place.as_ref().map(|place| &place.node) {
            Some(Node::Variable(variable)) if !variable.is_link => variable.slot,
            _ => counter,
        };
        block.to_end.push(emitter.emit(Instruction::StartCount {
            counter,
            last,
            step,
            variable,
            target: 0,
        }));
        block.start = emitter.here();
        block.count = Some(Count { counter, last, step, variable });
        if let Some(place) = place.filter(|_| variable == counter) {
            emitter.store(&place, counter);
        }
    }

    fn end_loop(&mut self, mut block: Block, condition: Option<Cursor<'a>>) -> Outcome {
        if let Some(condition) = condition {
            block.to_end.extend(self.jump_if(condition, true)?);
        }
        let target = block.start;
        if let Some(Count { counter, last, step, variable }) = block.count {
            self.emitter.line = block.line;
            self.step();
            self.emitter.emit(Instruction::Count { counter, last, step, variable, target });
        } else {
            self.emitter.emit(Instruction::Jump { target });
        }
        self.emitter.patch_jumps_to_here(block.to_end);
        Ok(())
    }
}
