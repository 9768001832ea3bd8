//! Tests that cannot be run through the binary: other format versions, and many nights of backups.

use std::fs;

use jiff::SignedDuration;
use jiff::tz::{TimeZone, offset};
use serde_json::json;
use sqlx::{AnyConnection, Connection};
use tempfile::TempDir;

use super::file::Writer;
use super::*;
use crate::db::migrate::{self, MIGRATIONS};
use crate::db::sql;
use crate::{Archive, Config, Viewer};

const ADD_PERSON: &str =
    "INSERT INTO people (login, login_folded, name, name_folded, role, created_at)
                          VALUES ($1, $1, $1, $1, 'pupil', 0) RETURNING id";

async fn site() -> (TempDir, Archive) {
    let folder = TempDir::new().unwrap();
    let config = Config { data: folder.path().join("data"), database: None };
    (folder, Archive::open(&config, kletka_course::library()).await.unwrap())
}

async fn logins(archive: &Archive) -> Vec<String> {
    let rows = archive.db.all(sql!("SELECT login FROM people ORDER BY id")).await.unwrap();
    rows.iter().map(|row| row.get("login").unwrap()).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_of_every_earlier_schema_restores_and_is_upgraded() {
    for version in 1..=MIGRATIONS.len() {
        let (folder, archive) = site().await;
        let mut old = AnyConnection::connect("sqlite::memory:").await.unwrap();
        migrate::apply(&mut old, 0..version).await.unwrap();
        for login in ["stays", "leaves"] {
            sql!(ADD_PERSON, login).number(&mut old).await.unwrap();
        }
        sql!("DELETE FROM people WHERE id = 2").run(&mut old).await.unwrap();
        let path = folder.path().join("old.kletka");
        save::save(&mut old, Default::default(), &path, || false).await.unwrap();

        archive.restore(VerifiedBackup::open(&path).unwrap(), false).await.unwrap();
        assert_eq!(logins(&archive).await, ["stays"]);
        let mut connection = archive.db.writer().await.unwrap();
        assert_eq!(migrate::version(&mut connection).await.unwrap(), MIGRATIONS.len());
        assert_eq!(sql!(ADD_PERSON, "next").number(&mut connection).await.unwrap(), 3);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_file_that_is_whole_but_wrong_changes_nothing() {
    let (folder, archive) = site().await;
    archive.db.write(sql!(ADD_PERSON, "here")).await.unwrap();
    let path = folder.path().join("site.kletka");
    archive.back_up(&Viewer::Operator, &path).await.unwrap();
    let mut header = VerifiedBackup::open(&path).unwrap().header;
    let write = |header: &file::Header, row| {
        let mut writer = Writer::new(fs::File::create(&path).unwrap(), header).unwrap();
        writer.line(&row).unwrap();
        writer.finish().unwrap();
    };
    for table in &mut header.tables {
        table.rows = u64::from(table.name == "passwords");
    }
    // Rows of `passwords`: too short, with a wrong type, and for a person who does not exist.
    for row in [json!([1]), json!(["1", "hash", 0]), json!([7, "hash", 0])] {
        write(&header, row);
        assert!(archive.restore(VerifiedBackup::open(&path).unwrap(), true).await.is_err());
        assert_eq!(logins(&archive).await, ["here"]);
    }
    header.tables.iter_mut().for_each(|table| table.rows = 0);
    for name in ["../outside.toml", ".hidden.toml", "script.sh"] {
        header.languages = [(name.to_owned(), String::new())].into();
        Writer::new(fs::File::create(&path).unwrap(), &header).unwrap().finish().unwrap();
        let refusal =
            archive.restore(VerifiedBackup::open(&path).unwrap(), true).await.err().unwrap();
        assert_eq!(refusal.message.code, "backup-damaged");
        assert_eq!(logins(&archive).await, ["here"]);
    }
    header.schema += 1;
    write(&header, json!([]));
    assert_eq!(VerifiedBackup::open(&path).err().unwrap().message.code, "backup-newer");
}

#[tokio::test(flavor = "multi_thread")]
async fn each_night_gets_one_backup_and_the_last_seven_stay() {
    let (_folder, archive) = site().await;
    let zone = TimeZone::fixed(offset(5));
    let start: Timestamp = "2030-01-01T02:00:00+05:00".parse().unwrap();
    archive.back_up_if_due(start, &zone).await.unwrap();
    assert!(!archive.backup_folder().exists(), "an empty site is not worth a backup");

    archive.db.write(sql!(ADD_PERSON, "here")).await.unwrap();
    let manual = archive.keep_backup(&Viewer::Operator, Occasion::Manual).await.unwrap();
    let users_copy = archive.backup_folder().join("nightly-before-the-move.kletka");
    fs::copy(&manual, &users_copy).unwrap();
    for hours in (0..9 * 24).step_by(2) {
        archive.back_up_if_due(start + SignedDuration::from_hours(hours), &zone).await.unwrap();
    }
    let kept = archive.kept_backups(&Viewer::Operator).unwrap();
    let nightly = kept.iter().filter(|it| it.occasion == Occasion::Nightly);
    let times: Vec<_> = nightly.map(|it| zone.to_datetime(it.made_at).to_string()).collect();
    let expected: Vec<_> = (3..=9).rev().map(|day| format!("2030-01-0{day}T04:00:00")).collect();
    assert_eq!(times, expected);
    assert!(manual.exists() && users_copy.exists());
    assert_eq!(VerifiedBackup::open(&kept[0].path).unwrap().summary().people, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn restoring_the_oldest_kept_backup_does_not_delete_it() {
    let (_folder, archive) = site().await;
    archive.db.write(sql!(ADD_PERSON, "here")).await.unwrap();
    let mut kept = Vec::new();
    for day in 1..=3 {
        let made_at = jiff::Timestamp::from_second(day * 86_400).unwrap();
        kept.push(archive.keep_backup_at(Occasion::Replaced, made_at, None).await.unwrap());
    }
    archive.restore(VerifiedBackup::open(&kept[0]).unwrap(), true).await.unwrap();
    assert!(kept[0].exists());
}
