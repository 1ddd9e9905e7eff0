//! Every tunable number of the search. Depths are in plies and margins in score points.

/// Declares each number once, with its value and the step by which the tuner probes it.
macro_rules! params {
    ($($(#[$doc:meta])* $name:ident = $value:expr, $step:expr;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct Params {
            $($(#[$doc])* pub(super) $name: f32,)*
        }

        impl Params {
            pub(crate) const TUNED: Self = Self { $($name: $value,)* };

            /// Each number with its name and step.
            #[cfg(feature = "tools")]
            pub(crate) fn fields(&mut self) -> Vec<(&'static str, &mut f32, f32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

params! {
    /// Half the width of the first window around the last iteration's score.
    aspiration = 28.0, 12.0;

    /// The depth that a reply to an open three costs. A quiet move costs one.
    three_reply_cost = 0.58, 0.2;
    /// The depth that a move costs when it makes an open three.
    three_cost = 0.59, 0.2;
    /// The depth that a move costs when it makes a four.
    four_cost = 0.46, 0.25;
    /// How far past the horizon an open three is still answered.
    three_extension = 0.74, 0.3;

    /// What the history adds to the logit of a move that has always been best.
    history_weight = 1.44, 0.3;
    /// How fast a move's history follows its results, for each ply of their depth.
    history_rate = 0.073, 0.02;
    /// The share of the correction history that is added to the static evaluation.
    correction_weight = 0.84, 0.3;
    /// How fast the correction history follows new errors, for each ply of their depth.
    correction_rate = 0.046, 0.02;

    /// A position this far above beta, plus so much a ply, is not searched.
    futility_base = -63.0, 30.0;
    futility_slope = 95.0, 18.0;
    /// So much more under an open three, where the network is less sure.
    futility_threatened = 75.0, 30.0;
    /// A position this far below alpha, plus so much a ply, is searched for fours only.
    razor_base = 83.0, 40.0;
    razor_slope = 82.0, 25.0;
    /// So much more for each four that the mover can make, and for each two open threes.
    razor_attack = 20.0, 8.0;
    /// The share of a cutoff's margin over beta that is not believed, at depth 0. It falls with the depth.
    cutoff_doubt = 0.6, 0.3;
    /// How much shallower than wanted a result in the table may be.
    table_slack = 0.96, 0.25;

    /// Below this depth, only the moves closest to the stones are ranked.
    close_depth = 3.0, 1.0;
    /// Moves after this many, plus so many a ply, are dropped.
    count_base = 3.03, 1.0;
    count_slope = 1.4, 0.5;
    /// Moves whose policy cost is over this, plus so much a ply, are dropped.
    policy_cost_base = 2.12, 0.5;
    policy_cost_slope = 0.62, 0.1;
    /// So much more for each 100 points by which the static evaluation is above alpha.
    policy_cost_lead = 0.5, 0.2;
    /// The limit at the root, where a move is dropped only for the iteration in progress.
    root_base = 4.36, 0.7;
    root_slope = 0.46, 0.1;

    /// A later move's reduction: a base, and so much for each unit of policy cost.
    reduction_base = -0.50, 0.3;
    reduction_policy = 0.38, 0.1;
    /// So much more for each unit of policy cost times the log of the depth.
    reduction_depth = 0.25, 0.05;
    /// What is added at a cut node, and what is taken off at a PV node.
    reduction_cut = -0.35, 0.3;
    reduction_pv = 0.85, 0.3;
    /// What is added for a reply to an open three.
    reduction_threatened = 0.4, 0.3;

    /// The least depth at which the table's move is tested for being singular.
    singular_depth = 7.0, 1.0;
    /// It is singular if every other move is this much worse, in a search of half the depth.
    singular_margin = 80.0, 20.0;
    /// The depth that a singular move is then given.
    singular_extension = 0.6, 0.3;
}
