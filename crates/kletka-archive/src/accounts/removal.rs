//! Keeping a person out: blocking, which can be undone, and deleting, which cannot.

use super::people::check_not_last_admin;
use crate::catalogue::next_revision;
use crate::db::{Lock, Transaction, sql};
use crate::{Archive, PersonId, Result, Role, Viewer, ratings};

/// What deleting an account would touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holdings {
    /// Deleted with the account.
    pub submissions: usize,
    /// Those given to this person. Deleted with the account.
    pub marks: usize,
    /// Those that this person teaches. They stay, without a teacher.
    pub classes: usize,
    /// They pass to an administrator.
    pub problems: usize,
}

/// Deletes the account with all that it sent and was given, and takes it out of the counters and
/// ratings. Its jobs go too, so a worker that is judging one drops the result.
///
/// The transaction holds [`Lock::People`], the person's lock and [`Lock::Results`].
pub(crate) async fn erase(id: PersonId, tx: &mut Transaction) -> Result<()> {
    let uncount = "UPDATE problems SET revision = $2,
            accepted = problems.accepted - standings.accepted,
            rejected = problems.rejected - standings.rejected
        FROM standings WHERE standings.problem_id = problems.id AND person_id = $1";
    sql!(uncount, id, next_revision(tx).await?).run(tx).await?;
    // Without an owner, a problem would be open to every teacher's edits.
    let bequeath = "UPDATE authored_problems SET owner_id =
            (SELECT MIN(id) FROM people WHERE role = 'admin' AND blocked = 0 AND id <> $1)
        WHERE owner_id = $1";
    sql!(bequeath, id).run(tx).await?;
    if sql!("DELETE FROM people WHERE id = $1", id).run(tx).await? == 0 {
        return Err(PersonId::missing());
    }
    ratings::mark_stale(tx).await
}

impl Archive {
    /// Ends the person's sessions and revokes their API tokens. Their work stays, and what they
    /// have already sent is still judged.
    pub async fn block_person(&self, viewer: &Viewer, id: PersonId) -> Result<()> {
        self.person(viewer, id).await?;
        let mut tx = self.db.begin(Lock::People).await?;
        Lock::Person(id).take(&mut tx).await?;
        check_not_last_admin(id, &mut tx).await?;
        for statement in [
            "UPDATE people SET blocked = 1 WHERE id = $1",
            "DELETE FROM sessions WHERE person_id = $1",
            "DELETE FROM tokens WHERE person_id = $1",
        ] {
            sql!(statement, id).run(&mut tx).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Also lifts a lock-out, so that the password works at once.
    pub async fn unblock_person(&self, viewer: &Viewer, id: PersonId) -> Result<()> {
        self.lift_lock_out(viewer, id).await?;
        self.db.write(sql!("UPDATE people SET blocked = 0 WHERE id = $1", id)).await.map(drop)
    }

    pub async fn holdings(&self, viewer: &Viewer, id: PersonId) -> Result<Holdings> {
        viewer.require(Role::Admin)?;
        let query = "SELECT (SELECT COUNT(*) FROM submissions WHERE person_id = $1) AS submissions,
            (SELECT COUNT(*) FROM marks WHERE person_id = $1) AS marks,
            (SELECT COUNT(*) FROM classes WHERE teacher_id = $1) AS classes,
            (SELECT COUNT(*) FROM authored_problems WHERE owner_id = $1) AS problems";
        let row = self.db.one(sql!(query, id)).await?;
        Ok(Holdings {
            submissions: row.count("submissions")?,
            marks: row.count("marks")?,
            classes: row.count("classes")?,
            problems: row.count("problems")?,
        })
    }

    /// A teacher's classes, assignments, problems and comments, and the marks that they gave, stay.
    pub async fn delete_person(&self, viewer: &Viewer, id: PersonId) -> Result<()> {
        viewer.require(Role::Admin)?;
        let mut tx = self.db.begin(Lock::People).await?;
        Lock::Person(id).take(&mut tx).await?;
        Lock::Results.take(&mut tx).await?;
        check_not_last_admin(id, &mut tx).await?;
        erase(id, &mut tx).await?;
        tx.commit().await?;
        self.announce().await;
        Ok(())
    }
}
