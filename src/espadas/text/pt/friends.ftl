friends = Jogar com amigos
    .from-home = Com amigos
    .how = Abre uma mesa e envia a ligação. Ninguém precisa de conta, e os lugares vazios ficam para os bots.
    .open = Abrir mesa
your-name = O teu nome
invitation = Convida com esta ligação ou com o código
    .code = O convite em código QR
    .share = Partilhar

## Before the game

lobby = Os dois de cada caixa são parceiros.
    .invited = A mesa de { $name }
    .start = Começar o jogo
    .waiting = À espera de que { $name } comece…
pair = Parceria { $number }
sit = Sentar aqui
    .for = Sentar aqui, em vez de { $name }
seat-note = Lugar
    .you = tu
    .host = organiza
    .bot = bot
    .away = joga um bot
level-of = Nível de { $name }
move-player = Mudar { $name } para o lugar seguinte
remove-player = Retirar { $name }
turn-timer = Tempo por jogada
    .seconds = { $seconds ->
    [0] Sem limite
   *[other] { $seconds } segundos
     }
    .left = { $seconds } s
allow-help = Permitir o treinador
    .note = Dicas e contador de cartas, para todos.

## During it

people = Jogadores
watching = A assistir
    .wait = Estás a assistir e não vês as cartas de ninguém. Podes ocupar o lugar de um bot no fim da mão.
    .join = Ocupar um lugar
you-are-away = Está um bot a jogar por ti.
come-back = Voltei
leave = Sair da mesa
    .sure = Sim, dar o lugar a um bot
move-seat = Mudar de dispositivo
    .link = Abre esta ligação no outro dispositivo. Só funciona uma vez, e quem a tiver fica com o teu lugar.
chat = Conversa
    .message = Mensagem
    .send = Enviar
    .mute = Silenciar a conversa
phrase-hello = Olá!
phrase-well-played = Bem jogado!
phrase-thanks = Obrigado/a
phrase-sorry = Desculpa
phrase-ouch = Ai!
phrase-good-game = Bom jogo
