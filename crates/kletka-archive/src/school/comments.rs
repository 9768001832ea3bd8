//! What a pupil and their teachers write to each other about a submission.

use jiff::Timestamp;
use kletka_kit::Message;

use super::scope::{ALL_CLASSES, work_of_classes};
use super::{AssignmentId, Review, may_read_submission_sql, work_of_own_classes};
use crate::db::{Lock, Row, Transaction, sql};
use crate::{Archive, Error, ErrorKind, PersonId, Result, SubmissionEntry, SubmissionId, Viewer};

pub const MAX_COMMENT_CHARS: usize = 4000;
/// On one submission.
const MAX_COMMENTS_PER_AUTHOR: i64 = 200;
const MAX_UNREAD_SHOWN: usize = 20;

const SELECT_COMMENTS: &str = "SELECT submission_id, name, body, line, seen, comments.created_at,
        CASE WHEN author_id = submissions.person_id THEN 1 ELSE 0 END AS by_pupil
    FROM comments LEFT JOIN people ON people.id = author_id
    JOIN submissions ON submissions.id = submission_id";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    /// `None` if the account has been deleted.
    pub author_name: Option<String>,
    /// Whether the submission's author wrote the comment.
    pub is_by_pupil: bool,
    pub text: String,
    /// The source line that the comment is about, counted from 1.
    pub line: Option<u32>,
    pub created_at: Timestamp,
    /// Whether the recipient has read it: the pupil for a teacher's comment, and vice versa.
    pub is_seen: bool,
}

impl Comment {
    fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            author_name: row.get("name")?,
            is_by_pupil: row.flag("by_pupil")?,
            text: row.get("body")?,
            line: row.get::<Option<i64>>("line")?.and_then(|line| line.try_into().ok()),
            created_at: row.time("created_at")?,
            is_seen: row.flag("seen")?,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Discussion {
    /// Oldest first.
    pub comments: Vec<Comment>,
    /// Whether a comment can be added, which requires that somebody would read it.
    pub is_open: bool,
    /// Whether a teacher has credited the program, in the newest assignment that requires that.
    pub review: Option<(AssignmentId, Review)>,
    /// The author's attempt at this problem before this one.
    pub previous: Option<SubmissionId>,
}

/// The last comment on a submission that the viewer has yet to read.
#[derive(Clone, Debug)]
pub struct Unread {
    pub submission: SubmissionId,
    pub comment: Comment,
}

/// A comment whose text and line have been checked.
pub(super) struct NewComment<'a> {
    submission: SubmissionId,
    author: PersonId,
    text: &'a str,
    line: Option<u32>,
}

impl NewComment<'_> {
    pub(super) async fn store(self, tx: &mut Transaction) -> Result<()> {
        let Self { submission, author, text, line } = self;
        Lock::Person(author).take(tx).await?;
        let count = "SELECT COUNT(*) FROM comments WHERE submission_id = $1 AND author_id = $2";
        if sql!(count, submission, author).number(tx).await? >= MAX_COMMENTS_PER_AUTHOR {
            let message =
                Message::new("school-many-comments").with("count", MAX_COMMENTS_PER_AUTHOR);
            return Err(Error::new(ErrorKind::Conflict, message));
        }
        crate::quota::check_comment(author, tx).await?;
        let insert = "INSERT INTO comments (submission_id, author_id, body, line, seen, created_at)
                      VALUES ($1, $2, $3, $4, 0, {now})";
        sql!(insert, submission, author, text, line).run(tx).await.map(drop)
    }
}

impl Archive {
    /// Oldest first.
    pub async fn comments(&self, viewer: &Viewer, id: SubmissionId) -> Result<Vec<Comment>> {
        let readable = may_read_submission_sql(viewer)?;
        let query = format!(
            "{SELECT_COMMENTS} WHERE submission_id = $1 AND {readable} ORDER BY comments.id"
        );
        self.db.all(sql!(query, id)).await?.iter().map(Comment::read).collect()
    }

    /// Also marks the comments addressed to the viewer as seen.
    pub async fn discussion(&self, viewer: &Viewer, id: SubmissionId) -> Result<Discussion> {
        let entry = self.submission(viewer, id).await?.entry;
        let is_author = viewer.id() == Some(entry.author.id);
        let comments = self.comments(viewer, id).await?;
        if comments.iter().any(|comment| comment.is_by_pupil != is_author && !comment.is_seen) {
            let operator = if is_author { "IS DISTINCT FROM" } else { "=" };
            let update = format!(
                "UPDATE comments SET seen = 1 WHERE submission_id = $1 AND author_id {operator} $2"
            );
            // Ignore a failed write, so that comments can still be read when the disk is full.
            let _ = self.db.write(sql!(update, id, entry.author.id)).await;
        }
        let query = "SELECT MAX(id) AS id FROM submissions WHERE id < $1 AND person_id = $2
                     AND problem_id = (SELECT problem_id FROM submissions WHERE id = $1)";
        let previous = self.db.one(sql!(query, id, entry.author.id)).await?;
        Ok(Discussion {
            comments,
            is_open: self.comment_would_be_read(viewer, &entry).await?,
            review: self.reviews(viewer, &entry).await?.first().copied(),
            previous: previous.get::<Option<i64>>("id")?.map(SubmissionId),
        })
    }

    /// Whether anybody would read the viewer's comment. The author of work that belongs to no class
    /// can only reply after an administrator has commented.
    async fn comment_would_be_read(
        &self,
        viewer: &Viewer,
        entry: &SubmissionEntry,
    ) -> Result<bool> {
        if viewer.id() != Some(entry.author.id) {
            return Ok(true);
        }
        let query = format!(
            "SELECT 1 FROM comments WHERE submission_id = $1
             UNION ALL SELECT 1 FROM submissions WHERE submissions.id = $1 AND {} LIMIT 1",
            work_of_classes(ALL_CLASSES),
        );
        Ok(self.db.optional(sql!(query, entry.id)).await?.is_some())
    }

    pub async fn comment(
        &self,
        viewer: &Viewer,
        id: SubmissionId,
        text: &str,
        line: Option<u32>,
    ) -> Result<()> {
        let comment = self.check_comment(viewer, id, text, line).await?;
        let mut tx = self.db.begin(Lock::Person(comment.author)).await?;
        comment.store(&mut tx).await?;
        tx.commit().await?;
        self.notify_of_change().await;
        Ok(())
    }

    pub(super) async fn check_comment<'a>(
        &self,
        viewer: &Viewer,
        id: SubmissionId,
        text: &'a str,
        line: Option<u32>,
    ) -> Result<NewComment<'a>> {
        let author = viewer.require_person()?.id;
        if !self.comment_would_be_read(viewer, &self.submission(viewer, id).await?.entry).await? {
            return Err(Error::of(ErrorKind::Conflict, "school-no-teacher"));
        }
        let text = text.trim_end().trim_start_matches(['\r', '\n']);
        if text.is_empty() {
            return Err(Error::invalid(Message::new("school-empty-comment")));
        }
        if text.chars().count() > MAX_COMMENT_CHARS {
            let message = Message::new("school-long-text").with("count", MAX_COMMENT_CHARS);
            return Err(Error::invalid(message));
        }
        if let Some(line) = line {
            let count = self.source(viewer, id).await?.text.lines().count();
            if !(1..=count).contains(&(line as usize)) {
                return Err(Error::invalid(Message::new("school-bad-line").with("count", count)));
            }
        }
        Ok(NewComment { submission: id, author, text, line })
    }

    /// The last of each submission, newest first: what teachers wrote to the viewer, and what the
    /// viewer's pupils wrote.
    pub async fn unread_comments(&self, viewer: &Viewer) -> Result<Vec<Unread>> {
        let Some(reader) = viewer.id() else { return Ok(Vec::new()) };
        let mut wanted = "(person_id = $1 AND author_id IS DISTINCT FROM $1)".to_owned();
        if viewer.is_staff() {
            wanted += &format!(
                " OR (author_id = person_id AND author_id <> $1 AND ({}
                     OR submission_id IN (SELECT submission_id FROM comments WHERE author_id = $1)))",
                work_of_own_classes(viewer)?,
            );
        } else {
            wanted += &format!(" AND {}", may_read_submission_sql(viewer)?);
        }
        let query = format!(
            "{SELECT_COMMENTS} WHERE comments.id IN (
                 SELECT MAX(comments.id) FROM comments JOIN submissions ON submissions.id = submission_id
                 WHERE seen = 0 AND ({wanted}) GROUP BY submission_id)
             ORDER BY comments.id DESC LIMIT $2"
        );
        let mut unread = Vec::new();
        for row in self.db.all(sql!(query, reader, MAX_UNREAD_SHOWN)).await? {
            let submission = SubmissionId(row.get("submission_id")?);
            unread.push(Unread { submission, comment: Comment::read(&row)? });
        }
        Ok(unread)
    }
}
