//! The stand-alone interpreter.

use std::fs::{self, File};
use std::io;
use std::process::ExitCode;

use crate::compile::compile;
use crate::robot::{FIELD_FILE, Field, WALK_FILE};
use crate::run::{self, Robot, Streams, Tracer, World};

/// `kumir SOURCE [--check] [--trace=FILE]` runs a program in UTF-8, or with `--check` only looks
/// for its errors. Each error is a line of standard error, `Строка N: …`, and the status is then 1.
///
/// The Robot's field is the file [`FIELD_FILE`], if the working folder has it.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let Err(complaint) = interpret(&arguments) else { return ExitCode::SUCCESS };
    eprintln!("{complaint}");
    ExitCode::FAILURE
}

fn interpret(arguments: &[String]) -> Result<(), Box<dyn std::error::Error>> {
    let [path, options @ ..] = arguments else {
        return Err("kumir SOURCE [--check] [--trace=FILE]".into());
    };
    if path == "--version" {
        println!("{}", env!("CARGO_PKG_VERSION"));
        return Ok(());
    }
    let trace_path = options.iter().find_map(|option| option.strip_prefix("--trace="));
    let program = compile(&fs::read_to_string(path)?, trace_path.is_some())
        .map_err(|errors| errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))?;
    if options.iter().any(|option| option == "--check") {
        return Ok(());
    }
    let field = fs::read_to_string(FIELD_FILE).ok().map(|text| text.parse::<Field>()).transpose();
    let field = field.map_err(|error| format!("В описании поля ошибка в строке {}", error.line))?;
    let mut world = World {
        streams: Streams::new(Box::new(io::stdin()), Box::new(io::stdout())),
        robot: field.map(|field| Robot::new(field.as_drawn())),
        tracer: trace_path.map(File::create).transpose()?.map(|file| Tracer::new(Box::new(file))),
    };
    let outcome = run::run(&program, &mut world);
    if let Some(robot) = world.robot {
        fs::write(WALK_FILE, robot.walk.to_string())?;
    }
    Ok(outcome?)
}
