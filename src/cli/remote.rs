//! Runs `numtac host` and `numtac join`, the two sides of a game on two machines.

use anyhow::Result;

use super::UsageError;
use super::args::{HostArgs, JoinArgs, RemoteArgs, ScreenArgs, SideArg};
use super::screen;
use crate::net::Code;
use crate::net::{ConnectionPlan, Invitation, Route};
use crate::plain;
use crate::tui::StartScreen;

const BAD_CODE: UsageError = UsageError(Code::FORM);

pub fn host(args: HostArgs, outer: ScreenArgs) -> Result<()> {
    let route = Route::Host {
        listen: args.listen,
        mode: args.mode.unwrap_or_default(),
        side: args.side.map(SideArg::player),
    };
    run(route, args.common, outer)
}

pub fn join(args: JoinArgs, outer: ScreenArgs) -> Result<()> {
    let code = args.code.concat().parse().map_err(|_| BAD_CODE)?;
    run(Route::Join(Invitation { address: args.address, code }), args.common, outer)
}

fn run(route: Route, args: RemoteArgs, outer: ScreenArgs) -> Result<()> {
    let plan = ConnectionPlan { route, name: args.name };
    let screen = outer.or(args.screen);
    if let Some(style) = args.lines.style() {
        return plain::play_with_a_friend(plan, plain::Console::open(screen.session(), style)?);
    }
    screen::open(screen, false, StartScreen::Remote(plan))
}
