session-failed = Something went wrong in this session. Your game is kept; connect again.
session-flooded = Too much input came at once, so the session is closed. Your game is kept.
session-idle = The session was idle: nothing was typed for a long time. It is closed, and your game is kept.
not-saved-yet = Saving is delayed: your game is only in the arcade's memory, and is lost if the arcade stops first.
arcade-full = The arcade is full; try again later.
address-full = Too many connections come from your network; try again later.
too-many-logins = Too many logins came from your network at once; try again in a moment.
