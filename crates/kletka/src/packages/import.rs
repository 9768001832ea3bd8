//! `kletka import`, `publish` and `hide`: adding packages, and showing or hiding them for pupils.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use kletka_archive::authoring::{
    Arrival, Completion, Excerpt, Fields, Imported, check_packages, complete, read_packages,
};
use kletka_archive::{Error, ErrorKind, Viewer};
use kletka_judge::Judge;
use kletka_kit::Message;
use kletka_problem::Diagnostic;
use tempfile::TempDir;

use crate::display::{Screen, with_status_sign};
use crate::failure::{Failure, Outcome, Status};
use crate::output;
use crate::settings::Settings;
use crate::site::{refusal, with_archive};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    Import(Box<Arguments>),
    Publish {
        #[arg(value_name = "PROBLEM", required = true)]
        problems: Vec<String>,
        #[arg(long)]
        force: bool,
    },
    Hide {
        #[arg(value_name = "PROBLEM", required = true)]
        problems: Vec<String>,
    },
}

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[arg(long)]
    slug: Option<String>,
    #[arg(long)]
    update: bool,
    #[arg(long)]
    publish: bool,
    #[arg(long, value_name = "LOGIN")]
    teacher: Option<String>,
    #[arg(long)]
    title: Option<String>,
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<String>,
    #[arg(long, value_name = "MIB")]
    memory_limit: Option<String>,
    #[arg(long, value_name = "NAME")]
    input_file: Option<String>,
    #[arg(long, value_name = "NAME")]
    output_file: Option<String>,
    #[arg(long, value_name = "NAME")]
    checker: Option<String>,
    #[arg(long, value_name = "N")]
    samples: Option<String>,
    #[arg(long, value_name = "N")]
    number: Option<String>,
    #[arg(long, value_name = "N")]
    rating: Option<String>,
    #[arg(long, value_name = "TAG,…")]
    tags: Option<String>,
}

impl Arguments {
    fn fields(&self) -> Fields {
        let given = [
            ("slug", &self.slug),
            ("title", &self.title),
            ("time_limit", &self.time_limit),
            ("memory_limit", &self.memory_limit),
            ("input_file", &self.input_file),
            ("output_file", &self.output_file),
            ("checker", &self.checker),
            ("samples", &self.samples),
            ("number", &self.number),
            ("rating", &self.rating),
            ("tags", &self.tags),
        ];
        given
            .into_iter()
            .filter_map(|(key, value)| Some((key.to_owned(), value.clone()?)))
            .collect()
    }
}

pub fn run(command: Command, settings: &Settings) -> Outcome {
    match command {
        Command::Import(arguments) => import(&arguments, settings),
        Command::Publish { problems, force } => publish(&problems, force, settings),
        Command::Hide { problems } => hide(&problems, settings),
    }
}

fn nothing_imported(faults: impl IntoIterator<Item = Message>) -> Failure {
    faults
        .into_iter()
        .fold(Failure::bad_call(Message::new("authoring-import-failed")), Failure::and)
}

fn import(arguments: &Arguments, settings: &Settings) -> Outcome {
    let screen = Screen::new(settings.locale);
    for path in &arguments.paths {
        path.metadata().map_err(|error| Failure::of_file(path, &error))?;
    }
    let bar = screen.progress(&Message::new("authoring-importing"));
    let mut arrivals =
        read_packages(&arguments.paths, &arguments.fields()).map_err(nothing_imported)?;
    let (viewer, update) = (&Viewer::Operator, arguments.update);
    if update {
        with_archive(settings, async |archive| archive.keep_settings(viewer, &mut arrivals).await)?;
    }
    check_packages(&arrivals).map_err(nothing_imported)?;
    let checked = with_archive(settings, async |archive| {
        Ok(archive.check_import(viewer, &arrivals, update).await)
    })?;
    checked.map_err(|error| match error.message.code.as_str() {
        "authoring-slug-taken" => refusal(error).and(Message::new("authoring-use-slug-or-update")),
        _ => refusal(error),
    })?;
    let _generated = complete_all(&mut arrivals, settings)?;
    let imported = with_archive(settings, async |archive| {
        ensure_built_in_listed(archive).await?;
        archive.import(viewer, &arrivals, update, arguments.teacher.as_deref()).await
    })?;
    drop(bar);
    for problem in &imported {
        report(problem, screen)?;
    }
    let slugs: Vec<_> = imported.iter().map(|problem| problem.slug.clone()).collect();
    if arguments.publish {
        return publish(&slugs, false, settings);
    }
    if imported.iter().any(|problem| problem.is_hidden || !problem.is_unchanged) {
        let advice = Message::new("authoring-publish-next").with("slugs", slugs.join(" "));
        output::log(&format!("{}\n", screen.words(&advice)));
    }
    Ok(Status::Success)
}

/// Adds the built-in problems to the catalogue if the site has never been started.
async fn ensure_built_in_listed(archive: &kletka_archive::Archive) -> kletka_archive::Result<()> {
    match archive.whole_catalogue().await?.is_empty() {
        true => archive.sync_course().await,
        false => Ok(()),
    }
}

/// Generates tests and infers time limits. Returns the temporary folders with the new files.
fn complete_all(arrivals: &mut [Arrival], settings: &Settings) -> Result<Vec<TempDir>, Failure> {
    // On a machine that cannot judge, the work is left to the site's workers.
    let judge =
        arrivals.iter().any(Arrival::is_incomplete).then(|| settings.judge().ok()).flatten();
    let Some(judge) = judge else { return Ok(Vec::new()) };
    let mut folders = Vec::new();
    for Arrival { package, completed, .. } in arrivals.iter_mut().filter(|it| it.is_incomplete()) {
        // The folder holds secret tests, and other users may have access to the data folder.
        let private = Permissions::from_mode(0o700);
        let folder = tempfile::Builder::new().permissions(private).tempdir_in(settings.data()?)?;
        let with_slug = |fault: &Diagnostic| {
            Message::new("package-at")
                .with("place", &package.slug)
                .with("fault", fault.to_message())
        };
        match complete(&judge, package, folder.path()).map_err(refusal)? {
            Completion::Completed(whole) => *completed = Some(*whole),
            Completion::Faulty(faults) => {
                return Err(nothing_imported(
                    faults.iter().filter(|it| it.is_error()).map(with_slug),
                ));
            }
        }
        folders.push(folder);
    }
    Ok(folders)
}

fn report(problem: &Imported, screen: Screen) -> Result<(), Failure> {
    output::print(&format!("{}\n", with_status_sign(true, &screen.words(&problem.summary()))))?;
    for note in &problem.kept {
        output::print(&screen.sentence("  ", note))?;
    }
    output::log(&screen.diagnostics(&problem.warnings));
    Ok(())
}

/// Resolves all names at once, so that a typo is reported before minutes of judging. Returns each
/// slug with a flag that is false for a built-in problem.
async fn resolve(
    archive: &kletka_archive::Archive,
    names: &[String],
) -> kletka_archive::Result<Vec<(String, bool)>> {
    ensure_built_in_listed(archive).await?;
    let mut slugs = Vec::new();
    for name in names {
        slugs.push(match archive.find_authored(&Viewer::Operator, name).await? {
            Some(authored) => (authored.slug, true),
            None => {
                let entry = archive.problem(&Viewer::Operator, name).await?.entry;
                (entry.slug, entry.unit.is_none())
            }
        });
    }
    Ok(slugs)
}

fn publish(names: &[String], force: bool, settings: &Settings) -> Outcome {
    let (screen, viewer) = (Screen::new(settings.locale), &Viewer::Operator);
    let judge = || {
        Judge::new(settings.for_judge(settings.languages()))
            .map_err(|it| Error::new(ErrorKind::Internal, it.message()))
    };
    let mut are_all_published = true;
    for (slug, is_authored) in
        with_archive(settings, async |archive| resolve(archive, names).await)?
    {
        let bar = screen.progress(&Message::new("cli-verifying").with("name", &slug));
        let findings = with_archive(settings, async |archive| match is_authored {
            true => archive.publish_with(viewer, &slug, force, judge).await,
            false => archive.set_hidden(viewer, &slug, false).await.map(|()| Default::default()),
        })?;
        drop(bar);
        let is_published = findings.allows_publishing(force);
        let outcome = match is_published {
            true => Message::new("authoring-published"),
            false => Message::new("authoring-not-published"),
        };
        let outcome = with_status_sign(is_published, &screen.words(&outcome.with("slug", &slug)));
        output::print(&format!("{outcome}\n{}", screen.diagnostics(&findings.diagnostics)))?;
        if !is_published && findings.is_usable {
            output::log(&screen.sentence("", &Message::new("authoring-use-force")));
        }
        if is_authored {
            output::print(&made_answers(&slug, settings)?)?;
        }
        are_all_published &= is_published;
    }
    Ok(Status::of(are_all_published))
}

/// The first answers that the model solution generated, for the teacher to look over.
fn made_answers(slug: &str, settings: &Settings) -> Result<String, Failure> {
    const SHOWN_ANSWERS: usize = 5;
    let (count, answers) = with_archive(settings, async |archive| {
        let opened_version = archive.open_version(&Viewer::Operator, slug, None).await?;
        Ok((opened_version.made_answer_count(), opened_version.made_answers(SHOWN_ANSWERS)?))
    })?;
    if answers.is_empty() {
        return Ok(String::new());
    }
    let screen = Screen::new(settings.locale);
    let heading = Message::new("authoring-first-made-answers").with("count", count);
    let mut text = screen.sentence("  ", &heading);
    let one_line = |excerpt: &Excerpt| excerpt.text.replace('\n', " ↵ ");
    for made in answers {
        let line = Message::new("authoring-made-answer").with("test", made.place);
        let line = line.quoting("input", &one_line(&made.input));
        text += &screen.sentence("    ", &line.quoting("answer", &one_line(&made.answer)));
    }
    Ok(text)
}

fn hide(names: &[String], settings: &Settings) -> Outcome {
    let slugs = with_archive(settings, async |archive| {
        let slugs = resolve(archive, names).await?;
        for (slug, _) in &slugs {
            archive.set_hidden(&Viewer::Operator, slug, true).await?;
        }
        Ok(slugs)
    })?;
    for (slug, _) in slugs {
        let done = Message::new("authoring-hidden").with("slug", slug);
        output::print(&Screen::new(settings.locale).sentence("", &done))?;
    }
    Ok(Status::Success)
}
