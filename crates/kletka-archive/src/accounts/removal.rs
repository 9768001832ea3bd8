//! Blocking an account, which can be undone, and deleting one, which cannot.

use super::people::check_not_last_admin;
use crate::catalogue::next_revision;
use crate::db::{Lock, Transaction, sql};
use crate::{Archive, PersonId, Result, Role, Viewer, ratings};

/// Counts of what deleting an account would affect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holdings {
    /// Deleted with the account.
    pub submissions: usize,
    /// Marks given to this person. Deleted with the account.
    pub marks: usize,
    /// Classes that this person teaches. They stay, without a teacher.
    pub classes: usize,
    /// Problems that this person owns. They pass to an administrator.
    pub problems: usize,
}

/// Deletes the account with its submissions and marks, and removes it from the problems' counters
/// and the ratings. Its jobs are deleted too, so a worker that is judging one drops the result.
///
/// The transaction must hold [`Lock::People`], the person's lock and [`Lock::Results`].
pub(crate) async fn erase(id: PersonId, tx: &mut Transaction) -> Result<()> {
    let subtract_from_counters = "UPDATE problems SET revision = $2,
            accepted = problems.accepted - standings.accepted,
            rejected = problems.rejected - standings.rejected
        FROM standings WHERE standings.problem_id = problems.id AND person_id = $1";
    sql!(subtract_from_counters, id, next_revision(tx).await?).run(tx).await?;
    // Without an owner, a problem would be open to every teacher's edits.
    let reassign_problems = "UPDATE authored_problems SET owner_id =
            (SELECT MIN(id) FROM people WHERE role = 'admin' AND blocked = 0 AND id <> $1)
        WHERE owner_id = $1";
    sql!(reassign_problems, id).run(tx).await?;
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
            (SELECT COUNT(*) FROM marks WHERE person_id = $1)
                + (SELECT COUNT(*) FROM term_marks WHERE person_id = $1) AS marks,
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
        self.notify_of_change().await;
        Ok(())
    }
}
