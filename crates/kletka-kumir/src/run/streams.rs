//! The console and the open files. All text is in UTF-8.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use super::reader::Reader;
use crate::builtin::Files;
use crate::error::{Fault, Outcome, fail, fault};
use crate::value::Value::{self, Truth};

/// The console's file number. The files that a program opens are numbered after it.
const CONSOLE: u32 = 0;
const KNOWN_ENCODING_NAMES: [&str; 13] = [
    "cp1251",
    "windows1251",
    "windows",
    "cp866",
    "ibm866",
    "dos",
    "koi8r",
    "koi8",
    "кои8",
    "кои8р",
    "utf8",
    "utf",
    "linux",
];

enum Stream {
    Reading(Reader),
    Writing(BufWriter<File>),
}

struct OpenFile {
    number: u32,
    path: PathBuf,
    stream: Stream,
}

pub struct Streams {
    keyboard: Reader,
    screen: BufWriter<Box<dyn Write>>,
    bytes_printed: usize,
    files: Vec<OpenFile>,
    last_number: u32,
    /// The files that `ввод` and `вывод` use when they name none.
    default_input: u32,
    default_output: u32,
}

fn cannot_write(_: io::Error) -> Fault {
    fault!("не удалось записать вывод: его слишком много")
}

impl Streams {
    pub fn new(input: Box<dyn Read>, output: Box<dyn Write>) -> Self {
        Self {
            keyboard: Reader::new(input, true),
            screen: BufWriter::new(output),
            bytes_printed: 0,
            files: Vec::new(),
            last_number: CONSOLE,
            default_input: CONSOLE,
            default_output: CONSOLE,
        }
    }

    /// The bytes read from the console and printed on it.
    pub fn progress(&self) -> (usize, usize) {
        (self.keyboard.bytes_read(), self.bytes_printed)
    }

    fn index_of(&self, number: u32) -> Outcome<usize> {
        self.files
            .iter()
            .position(|file| file.number == number)
            .ok_or_else(|| fault!("этот файл не открыт"))
    }

    pub fn reader(&mut self, file: Option<u32>) -> Outcome<&mut Reader> {
        let number = file.unwrap_or(self.default_input);
        if number == CONSOLE {
            if self.keyboard.may_wait() {
                self.screen.flush().map_err(cannot_write)?;
            }
            return Ok(&mut self.keyboard);
        }
        let index = self.index_of(number)?;
        match &mut self.files[index].stream {
            Stream::Reading(reader) => Ok(reader),
            Stream::Writing(_) => fail!("этот файл открыт на запись, читать из него нельзя"),
        }
    }

    pub fn write(&mut self, file: Option<u32>, text: &str) -> Outcome {
        let number = file.unwrap_or(self.default_output);
        if number == CONSOLE {
            self.bytes_printed += text.len();
            return self.screen.write_all(text.as_bytes()).map_err(cannot_write);
        }
        let index = self.index_of(number)?;
        match &mut self.files[index].stream {
            Stream::Writing(writer) => writer.write_all(text.as_bytes()).map_err(cannot_write),
            Stream::Reading(_) => fail!("этот файл открыт на чтение, писать в него нельзя"),
        }
    }

    /// Writes out the console and the files that the program left open.
    pub fn flush(&mut self) -> Outcome {
        self.screen.flush().map_err(cannot_write)?;
        self.files.iter_mut().try_for_each(OpenFile::flush)
    }

    fn open(&mut self, path: PathBuf, how: Files) -> Outcome<u32> {
        if self.files.iter().any(|file| file.path == path) {
            fail!("файл «{}» уже открыт", path.display());
        }
        let writing = |file| Stream::Writing(BufWriter::new(file));
        let stream = match how {
            Files::OpenToRead => open_for_reading(&path),
            Files::OpenToAppend => {
                File::options().append(true).create(true).open(&path).map(writing)
            }
            _ => File::create(&path).map(writing),
        };
        let Ok(stream) = stream else {
            fail!("не удалось открыть файл «{}»", path.display())
        };
        self.last_number += 1;
        self.files.push(OpenFile { number: self.last_number, path, stream });
        Ok(self.last_number)
    }

    fn close(&mut self, number: u32) -> Outcome {
        let index = self.index_of(number)?;
        self.files.swap_remove(index).flush()
    }

    /// Closes the file that stood in for the console, and returns the one that does so now.
    fn redirect(&mut self, old: u32, path: PathBuf, how: Files) -> Outcome<u32> {
        if old != CONSOLE {
            self.close(old)?;
        }
        if path.as_os_str().is_empty() { Ok(CONSOLE) } else { self.open(path, how) }
    }

    pub fn call(&mut self, function: Files, argument: Option<&Value>) -> Outcome<Value> {
        use Files::*;
        let number = if let Some(&Value::File(number)) = argument { number } else { CONSOLE };
        let name = argument.map(Value::to_string).unwrap_or_default();
        let path = PathBuf::from(name.trim());
        let full_path = |path: &Path| {
            Value::text(&std::path::absolute(path).unwrap_or_default().to_string_lossy())
        };
        match function {
            OpenToRead | OpenToWrite | OpenToAppend => {
                return self.open(path, function).map(Value::File);
            }
            IsAtEnd => return Ok(Truth(self.reader(Some(number))?.is_at_end())),
            HasData => return Ok(Truth(!self.reader(Some(number))?.has_only_blanks())),
            CanRead => return Ok(Truth(path.is_file() && File::open(path).is_ok())),
            CanWrite => return Ok(Truth(can_write(&path))),
            Exists => return Ok(Truth(path.exists())),
            IsFolder => return Ok(Truth(path.is_dir())),
            MakeFolder => return Ok(Truth(fs::create_dir(path).is_ok())),
            RemoveFile => return Ok(Truth(fs::remove_file(path).is_ok())),
            RemoveFolder => return Ok(Truth(fs::remove_dir(path).is_ok())),
            FullPath => return Ok(full_path(&path)),
            WorkingFolder => return Ok(full_path(Path::new("."))),
            Console => return Ok(Value::File(CONSOLE)),
            Close => self.close(number)?,
            Rewind => {
                self.reader(Some(number))?;
                let index = self.index_of(number)?;
                let file = &mut self.files[index];
                file.stream =
                    open_for_reading(&file.path).map_err(|_| fault!("этого файла больше нет"))?;
            }
            // A judge hands over every test in UTF-8, whatever the program expects.
            SetEncoding
                if KNOWN_ENCODING_NAMES
                    .contains(&name.trim().to_lowercase().replace('-', "").as_str()) => {}
            SetEncoding => fail!("кодировка «{name}» неизвестна"),
            RedirectInput => {
                self.default_input = self.redirect(self.default_input, path, OpenToRead)?
            }
            RedirectOutput => {
                self.default_output = self.redirect(self.default_output, path, OpenToWrite)?
            }
        }
        Ok(Value::Unset)
    }
}

impl OpenFile {
    fn flush(&mut self) -> Outcome {
        match &mut self.stream {
            Stream::Writing(writer) => writer.flush().map_err(cannot_write),
            Stream::Reading(_) => Ok(()),
        }
    }
}

fn open_for_reading(path: &Path) -> io::Result<Stream> {
    Ok(Stream::Reading(Reader::new(Box::new(File::open(path)?), false)))
}

fn can_write(path: &Path) -> bool {
    let is_new = File::create_new(path).is_ok();
    if is_new {
        fs::remove_file(path).is_ok()
    } else {
        File::options().append(true).open(path).is_ok()
    }
}
