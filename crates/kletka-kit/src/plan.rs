//! The list of a problem's secret tests, each with a function that generates its input.

use crate::Choices;

/// Tests in judging order; small ones go first.
#[derive(Default)]
pub struct Plan {
    group: Option<String>,
    recipes: Vec<Recipe>,
}

pub struct Recipe {
    pub name: String,
    /// A group named in the problem's `judge.yaml`, if it has any.
    pub group: Option<String>,
    make: Box<dyn Fn(&mut Choices) -> String + Send + Sync>,
}

impl Plan {
    /// Puts the tests that follow into a group.
    pub fn group(&mut self, name: &str) {
        self.group = Some(name.to_owned());
    }

    /// Adds a test whose input is given literally.
    pub fn text(&mut self, name: &str, input: impl Into<String>) {
        let input = input.into();
        self.make(name, move |_| input.clone());
    }

    /// Adds a test whose input is generated on demand, with a random seed derived from `name`.
    pub fn make(
        &mut self,
        name: &str,
        make: impl Fn(&mut Choices) -> String + Send + Sync + 'static,
    ) {
        self.recipes.push(Recipe {
            name: name.to_owned(),
            group: self.group.clone(),
            make: Box::new(make),
        });
    }

    pub fn into_recipes(self) -> Vec<Recipe> {
        self.recipes
    }
}

impl Recipe {
    pub fn input(&self) -> String {
        // FNV-1a, because std's hasher may change between releases.
        let seed = self.name.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        (self.make)(&mut Choices::seeded(seed))
    }
}
