//! A problem for the Robot, from the workshop's form to a pupil's failing field.

use super::{create, form, publish, save};
use crate::site::Site;

const START: &str = "использовать Робот\nалг\nнач\n";

#[test]
fn a_drawn_field_becomes_a_problem_and_a_pupil_sees_where_the_robot_broke() {
    let site = Site::open();
    let (admin, petya) = (&site.admin, &site.pupil("petya"));
    let slug = &create(admin, "Corridor", "robot");
    let model = &format!("{START}нц пока справа свободно; вправо кц; закрасить\nкон");
    let outside = form(admin, slug, "robot").with("new_field", "3 1\n5 0").with("solution", model);
    admin.send(&outside).is(400).says("Line 2 of the field").says("закрасить");
    let field = "; kletka: stretch x1 0..5\n3 1\n0 0";
    save(
        admin,
        slug,
        "robot",
        &[("new_field", field), ("solution", model), ("exam_points", "yes")],
    );
    publish(admin, slug).says("no errors").says("What the model solution paints");

    let page = petya.get("/problems/corridor").is(200);
    page.says("What it should become").says("data-robot-field=\"3 1").never_says("kletka.fil");
    let with_program = |source: &str| {
        let form = petya.get("/problems/corridor").form("/problems/corridor");
        form.with("language", "kumir").with("source", source)
    };
    let workbench = || with_program(&format!("{START}вправо\nвправо\nзакрасить\nкон"));
    petya.send(&workbench().with("intent", "run")).says("data-walk=\"walk R4 R5 P6");
    let long = format!("{START}нц 5000 раз; вправо; влево кц\nвправо; вправо\nзакрасить\nкон");
    petya.send(&with_program(&long).with("intent", "run")).says("L4 R5 R5 P6");
    petya
        .send(&workbench().with("intent", "run").with("input", "4 2\n0 0"))
        .says("field is your own");
    petya
        .send(&workbench().with("intent", "run").with("input", "2 1\n0 0"))
        .says("p-hit")
        .says("Строка 5");
}
