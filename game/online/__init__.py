"""Two players at two machines. The host referees, and each guest gets only its side's frames.

`room` and `briefing` are the host's half of the protocol in `messages`, and `guest` is the other half.
None of them touches a socket: `server` and `client` carry their messages. docs/online.md is the manual.
"""
