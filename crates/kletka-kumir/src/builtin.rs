//! Kumir's built-in functions and the Robot's commands: their names, parameters and results.

use crate::robot::Direction;
use crate::value::Mode;
use crate::value::Type::{self, Char, File, Int, Real, Text, Truth};

#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub mode: Mode,
    pub kind: Type,
    /// 0 unless it is a table.
    pub dimensions: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Builtin {
    Maths(Maths),
    Strings(Strings),
    Files(Files),
    Robot(Robot),
}

impl Builtin {
    pub fn is_robots(self) -> bool {
        matches!(self, Self::Robot(_))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Maths {
    /// A function whose argument is out of its domain if the result is not finite.
    OfReal(&'static str, fn(f64) -> f64),
    IntAbs,
    Sign,
    Floor,
    Min,
    Max,
    IntMin,
    IntMax,
    Div,
    Mod,
    RealUpTo,
    RealBetween,
    IntUpTo,
    IntBetween,
    LargestInt,
    LargestReal,
    Time,
    Wait,
}

#[derive(Clone, Copy, Debug)]
pub enum Strings {
    Length,
    Code,
    Unicode,
    FromCode,
    FromUnicode,
    FromNumber,
    Parse(Type),
    ParseOr(Type),
    Upper,
    Lower,
    Find,
    FindFrom,
    Insert,
    Replace,
    Delete,
}

#[derive(Clone, Copy, Debug)]
pub enum Files {
    OpenToRead,
    OpenToWrite,
    OpenToAppend,
    Close,
    Rewind,
    IsAtEnd,
    HasData,
    SetEncoding,
    CanRead,
    CanWrite,
    Exists,
    IsFolder,
    MakeFolder,
    RemoveFile,
    RemoveFolder,
    FullPath,
    WorkingFolder,
    RedirectInput,
    RedirectOutput,
    Console,
}

#[derive(Clone, Copy, Debug)]
pub enum Robot {
    Go(Direction),
    Paint,
    IsFree(Direction),
    IsWall(Direction),
    IsPainted,
    IsClean,
    Radiation,
    Temperature,
}

pub struct Signature {
    pub builtin: Builtin,
    pub parameters: Vec<Parameter>,
    pub result: Option<Type>,
}

pub fn find(name: &str) -> Option<Signature> {
    maths(name).or_else(|| strings(name)).or_else(|| files(name)).or_else(|| robot(name))
}

fn signature(builtin: Builtin, parameter_types: &[Type], result: Option<Type>) -> Signature {
    let parameter = |&kind| Parameter { mode: Mode::In, kind, dimensions: 0 };
    Signature { builtin, parameters: parameter_types.iter().map(parameter).collect(), result }
}

fn maths(name: &str) -> Option<Signature> {
    use Maths::*;
    let of_real = [
        ("sqrt", f64::sqrt as fn(f64) -> f64),
        ("abs", f64::abs),
        ("sin", f64::sin),
        ("cos", f64::cos),
        ("tg", f64::tan),
        ("ctg", |x| 1.0 / x.tan()),
        ("arcsin", f64::asin),
        ("arccos", f64::acos),
        ("arctg", f64::atan),
        ("arcctg", |x| std::f64::consts::FRAC_PI_2 - x.atan()),
        ("ln", f64::ln),
        ("lg", f64::log10),
        ("exp", f64::exp),
    ];
    let (function, parameter_types, result): (_, &[Type], _) = match name {
        "iabs" => (IntAbs, &[Int], Some(Int)),
        "sign" => (Sign, &[Real], Some(Int)),
        "int" => (Floor, &[Real], Some(Int)),
        "min" => (Min, &[Real, Real], Some(Real)),
        "max" => (Max, &[Real, Real], Some(Real)),
        "imin" => (IntMin, &[Int, Int], Some(Int)),
        "imax" => (IntMax, &[Int, Int], Some(Int)),
        "div" => (Div, &[Int, Int], Some(Int)),
        "mod" => (Mod, &[Int, Int], Some(Int)),
        "rnd" => (RealUpTo, &[Real], Some(Real)),
        "rand" => (RealBetween, &[Real, Real], Some(Real)),
        "irnd" => (IntUpTo, &[Int], Some(Int)),
        "irand" => (IntBetween, &[Int, Int], Some(Int)),
        "МАКСЦЕЛ" => (LargestInt, &[], Some(Int)),
        "МАКСВЕЩ" => (LargestReal, &[], Some(Real)),
        "время" => (Time, &[], Some(Int)),
        "ждать" => (Wait, &[Int], None),
        _ => {
            let (name, function) = of_real.into_iter().find(|(known, _)| *known == name)?;
            (OfReal(name, function), &[Real], Some(Real))
        }
    };
    Some(signature(Builtin::Maths(function), parameter_types, result))
}

fn strings(name: &str) -> Option<Signature> {
    use Strings::*;
    let (function, parameter_types, result): (_, &[Type], _) = match name {
        "длин" => (Length, &[Text], Some(Int)),
        "код" => (Code, &[Char], Some(Int)),
        "юникод" => (Unicode, &[Char], Some(Int)),
        "символ" => (FromCode, &[Int], Some(Char)),
        "юнисимвол" => (FromUnicode, &[Int], Some(Char)),
        "цел_в_лит" => (FromNumber, &[Int], Some(Text)),
        "вещ_в_лит" => (FromNumber, &[Real], Some(Text)),
        "лит_в_цел" => (Parse(Int), &[Text, Truth], Some(Int)),
        "лит_в_вещ" => (Parse(Real), &[Text, Truth], Some(Real)),
        "Цел" => (ParseOr(Int), &[Text, Int], Some(Int)),
        "Вещ" => (ParseOr(Real), &[Text, Real], Some(Real)),
        "Лог" => (ParseOr(Truth), &[Text, Truth], Some(Truth)),
        "верхний регистр" => (Upper, &[Text], Some(Text)),
        "нижний регистр" => (Lower, &[Text], Some(Text)),
        "позиция" | "поз" => (Find, &[Text, Text], Some(Int)),
        "позиция после" | "поз после" => {
            (FindFrom, &[Int, Text, Text], Some(Int))
        }
        "вставить" => (Insert, &[Text, Text, Int], None),
        "заменить" => (Replace, &[Text, Text, Text, Truth], None),
        "удалить" => (Delete, &[Text, Int, Int], None),
        _ => return None,
    };
    let mut signature = signature(Builtin::Strings(function), parameter_types, result);
    match function {
        Parse(_) => signature.parameters[1].mode = Mode::Out,
        Insert => signature.parameters[1].mode = Mode::InOut,
        Replace | Delete => signature.parameters[0].mode = Mode::InOut,
        _ => {}
    }
    Some(signature)
}

fn files(name: &str) -> Option<Signature> {
    use Files::*;
    let (function, parameter_types, result): (_, &[Type], _) = match name {
        "открыть на чтение" => (OpenToRead, &[Text], Some(File)),
        "открыть на запись" => (OpenToWrite, &[Text], Some(File)),
        "открыть на добавление" => (OpenToAppend, &[Text], Some(File)),
        "закрыть" => (Close, &[File], None),
        "начать чтение" => (Rewind, &[File], None),
        "конец файла" => (IsAtEnd, &[File], Some(Truth)),
        "есть данные" => (HasData, &[File], Some(Truth)),
        "установить кодировку" => (SetEncoding, &[Text], None),
        "можно открыть на чтение" => (CanRead, &[Text], Some(Truth)),
        "можно открыть на запись" => (CanWrite, &[Text], Some(Truth)),
        "существует" => (Exists, &[Text], Some(Truth)),
        "является каталогом" => (IsFolder, &[Text], Some(Truth)),
        "создать каталог" => (MakeFolder, &[Text], Some(Truth)),
        "удалить_файл" => (RemoveFile, &[Text], Some(Truth)),
        "удалить_каталог" => (RemoveFolder, &[Text], Some(Truth)),
        "полный путь" => (FullPath, &[Text], Some(Text)),
        "РАБОЧИЙ КАТАЛОГ" | "КАТАЛОГ ПРОГРАММЫ" => {
            (WorkingFolder, &[], Some(Text))
        }
        "НАЗНАЧИТЬ ВВОД" => (RedirectInput, &[Text], None),
        "НАЗНАЧИТЬ ВЫВОД" => (RedirectOutput, &[Text], None),
        "консоль" => (Console, &[], Some(File)),
        _ => return None,
    };
    Some(signature(Builtin::Files(function), parameter_types, result))
}

fn robot(name: &str) -> Option<Signature> {
    use Robot::*;
    let side = |word| Direction::ALL.into_iter().find(|direction| direction.side() == word);
    let (command, result) = match (name, name.split_once(' ')) {
        ("закрасить", _) => (Paint, None),
        ("клетка закрашена", _) => (IsPainted, Some(Truth)),
        ("клетка чистая", _) => (IsClean, Some(Truth)),
        ("радиация", _) => (Radiation, Some(Real)),
        ("температура", _) => (Temperature, Some(Int)),
        (_, Some((word, "свободно"))) => (IsFree(side(word)?), Some(Truth)),
        (_, Some((word, "стена"))) => (IsWall(side(word)?), Some(Truth)),
        _ => (Go(Direction::ALL.into_iter().find(|it| it.command() == name)?), None),
    };
    Some(signature(Builtin::Robot(command), &[], result))
}
