server-busy = The server is too busy for that just now, and nothing was changed. Try again in a moment.
worker-failed = The server couldn't work that out. Try again.
table-closed = Everyone has left this table, or its owner has removed it.
    .title = This table is closed
rematch-off = The rematch was called off.
nobody-to-talk-to = Only a table among friends has a chat.
no-network = This computer isn't on a network. Connect it to the Wi-Fi that your friends are on, and try again.
