server-busy = O servidor está demasiado ocupado, e nada foi alterado. Tenta outra vez daqui a pouco.
worker-failed = O servidor não conseguiu fazer as contas. Tenta outra vez.
table-closed = Já saíram todos desta mesa, ou quem a abriu removeu-a.
    .title = Esta mesa fechou
rematch-off = A desforra foi cancelada.
nobody-to-talk-to = Só as mesas de amigos têm conversa.
no-network = Este computador não está ligado a nenhuma rede. Liga-o ao mesmo Wi-Fi que os teus amigos e tenta outra vez.
