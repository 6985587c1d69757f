//! A player's requests, of which a few need more than the judge.

use super::Table;
use super::event::SocketId;
use super::ledger::busy;
use crate::now;
use crate::secrets::{random, sha256};
use emberdeep_protocol::limits::CODE_MINUTES;
use emberdeep_protocol::{Code, PlayerId, Request, Shut, ToPage};

const UNKNOWN_PUSH: &str = "This server does not know that browser's push service.";
const UNSAVED: &str = "The server cannot save just now. Try again.";

impl Table {
    /// Returns the answer, if the company will not show it.
    pub(super) async fn grant(
        &mut self,
        socket: SocketId,
        player: PlayerId,
        request: Request,
    ) -> Result<Option<ToPage>, Shut> {
        let answer = self.carry_out(player, request).await;
        if answer == Err(Shut::Busy) {
            self.guests.send(&ToPage::Refused(UNSAVED.into()), |guest| guest.socket == socket);
        }
        answer
    }

    async fn carry_out(
        &mut self,
        player: PlayerId,
        request: Request,
    ) -> Result<Option<ToPage>, Shut> {
        if matches!(&request, Request::Notify(Some(it)) if !self.node.pusher.accepts(it)) {
            return Ok(Some(ToPage::Refused(UNKNOWN_PUSH.into())));
        }
        // A code and deleting go past the table's own sequence, so they must not be judged on old news.
        self.ledger.is_behind |= self.node.store.is_shared();
        if let Err(denial) =
            self.settle(|judge, now| judge.grant(player, request.clone(), now)).await?
        {
            return Ok(Some(ToPage::Refused(denial.to_string())));
        }
        let (node, id) = (&self.node, &self.ledger.id);
        match request {
            Request::Code => {
                let code = Code::new(random().map_err(|error| busy(node, id, error))?);
                let (hash, expires) = (sha256(code.as_str()), now() + CODE_MINUTES * 60_000);
                let invitation = self.ledger.judge.invitation();
                let stored = node.store.add_code(&hash, id, player, invitation, expires).await;
                stored.map_err(|error| busy(node, id, error))?;
                Ok(Some(ToPage::Code(code)))
            }
            Request::Delete => {
                node.store.delete(id).await.map_err(|error| busy(node, id, error))?;
                Err(Shut::NoTable)
            }
            _ => Ok(None),
        }
    }
}
