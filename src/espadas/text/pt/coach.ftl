# Cards come with their article ("the king of hearts", "a dama de paus"). In Portuguese, keep them
# clear of pronouns and of prepositions that contract. $seat is a name of no known gender.

advise-card = Joga { $move }
advise-bid = Licita { $move }
advise-look = Vê as cartas
bid-look = ver
looking = ver as cartas
a-bid-of = uma licitação de { $bid }
and-last = { $others } e { $last }
hint = Dica
hint-thinking = A pensar…
hint-options = Outras jogadas
hint-move = Jogada
hint-win = Ganhar o jogo
hint-contract = Cumprir o contrato
hint-nil = Cumprir o nil
    .of = Nil de { $name } cumprido
hint-bags = Sacos
hint-overtricks = Vazas a mais
hint-played = a escolhida
hint-basis = Calculado experimentando cada opção em muitas distribuições compatíveis com o que se viu deste lugar. Jogadas muito próximas podem trocar de ordem por acaso.

## No choice

why-only-card = Não há outra carta que se possa jogar.
why-equal-cards = Aqui, { $cards } valem o mesmo: não há entre elas nenhuma carta que ainda conte.
why-only-bid = As regras não permitem outra licitação.
why-on-balance = Não há aqui uma regra simples: { $card } dá bom resultado nas distribuições compatíveis com o que já se viu.

## Leading

why-cash = Só um corte bate { $card }: convém fazer a vaza antes que um adversário possa cortar.
why-cash-last-trumps = Mais ninguém tem trunfo, por isso { $card } é vaza certa.
why-draw-trumps = { $card } ganha de certeza e destrunfa: ainda { $count ->
    [one] falta sair 1 trunfo
   *[other] faltam sair { $count } trunfos
     }.
why-low-trump = { $card } obriga os outros a gastar trunfos, e { $against } fica de reserva.
why-thin-out-trumps = { $card } pode perder, mas sair de trunfo deixa menos para cortes: ainda { $count ->
    [one] falta sair 1
   *[other] faltam sair { $count }
     }.
why-knock-out = Acima, só falta sair { $against }. Quando sair, { $cards } { $length ->
    [one] passa
   *[other] passam
     } a mandar no naipe.
why-lead-to-ruff = { $seat } já não tem { $suit } e talvez possa cortar { $card }.
why-force-a-trump = { $seat } já não tem { $suit } e só ganha esta vaza se gastar um trunfo.
why-make-a-void = { $count ->
    [0] Jogando { $card } ficas sem { $suit }, e depois podes cortar.
   *[other] Jogando { $card } ficas só com uma carta de { $suit }: falta pouco para poderes cortar.
}
why-lead-under = Sair baixo dá a { $seat } a hipótese de ganhar a vaza e guarda { $against } para a próxima volta do naipe.
why-lead-waiting = { $card } dificilmente faria vaza, por isso é uma saída que custa pouco e deixa as tuas melhores cartas para depois.

## Playing to win

why-ruff = Sem { $suit }, podes cortar: { $card } bate { $against }.
why-overruff = A vaza foi cortada, mas também não tens { $suit }: { $card } recorta { $against }.
why-win-cheaply = Jogas em último, e { $card } é a carta mais baixa que bate { $against }.
why-win-last = Jogas em último, por isso { $card } ganha a vaza de certeza.
why-win-with-the-best = Mais ninguém tem nesse naipe carta que bata { $card }, por isso é altura de ir à vaza.
why-third-hand-high = Em terceiro joga-se alto: ou { $card } ganha, ou { $seat } tem de gastar uma boa carta.
why-try-cheaply = Talvez chegue { $card }, e assim { $against } fica para outra vaza.
why-make-them-pay = { $card } cobre { $against }: para ficarem com a vaza, têm de gastar uma carta melhor.
why-guard-partners-trick = O teu lado está a ganhar com { $against }, mas falta jogar { $seat }, que pode ter melhor.
why-cannot-help-overtaking = { $seat } está a ganhar com { $against }, mas todas as cartas que podes jogar são mais fortes.
why-take-the-lead = A vaza é vossa de qualquer maneira. Ao passares por cima de { $seat }, ficas tu a sair.

## Keeping cards

why-partner-has-it = { $seat } já está a ganhar com { $against }: joga baixo e guarda as cartas melhores.
why-cannot-win = Não consegues bater { $against }, por isso gasta o menos possível.
why-second-hand-low = Em segundo joga-se baixo: { $seat } joga em último e pode ganhar a vaza sem gastares uma carta alta.
why-keep-the-lowest = Não podes ganhar esta vaza, por isso guarda { $against } para quando quiseres perder uma.
why-hold-back = Deixa passar esta vaza e guarda { $against } para melhor altura.
why-no-need-to-ruff = { $seat } está a ganhar com { $against }: poupa os trunfos e descarta { $card }.
why-save-the-trump = Podias cortar, mas descartando { $card } guardas { $against } para mais tarde.
why-keep-a-guard = Descarta { $card } e guarda { $cards }: { $against } precisa dessa proteção até saírem as cartas mais altas.
why-throw-a-loser = { $card } faz pouca falta: ainda { $count ->
    [one] há uma carta mais alta
   *[other] há { $count } cartas mais altas
     } desse naipe por sair.

## Nils

why-nil-leads = Num nil, sai-se de uma carta que obrigue os outros a subir. Neste naipe, { $count ->
    [0] ninguém tem mais baixa
    [one] só falta sair 1 mais baixa
   *[other] faltam sair { $count } mais baixas
     }.
why-nil-must-hope = Não consegues ficar sob { $against }: o teu nil precisa de que alguém jogue por cima.
why-nil-takes-a-chance = É um risco calculado: { $card } bate { $against }, mas ainda falta quem jogue por cima, e guardas a carta mais baixa para depois.
why-nil-discards = Como não tens { $suit }, podes largar { $card } sem perigo para o teu nil.
why-nil-sheds = { $card } não bate { $against }. Num nil, larga-se já a carta mais alta e guardam-se as baixas para depois.
why-nil-ducks = { $card } não bate { $against }, por isso o teu nil passa esta vaza.
why-cover-by-void = { $seat } não tem { $suit } e pode aproveitar esta vaza para descartar uma carta perigosa.
why-cover-by-lead = Sair alto protege o nil: { $seat } pode largar qualquer carta do naipe mais baixa do que { $card }.
why-cover-overtakes = { $seat } tem um nil e está a ganhar com { $against }: { $card } vem em socorro.
why-cover-ahead = Ainda falta jogar { $seat }, e { $card } dá ao nil mais espaço para ficar por baixo do que { $against }.
why-cover-keeps = { $seat } já se safou nesta vaza: guarda { $against } para proteger o nil mais tarde.
why-lead-low-at-nil = Sai baixo contra o nil: { $seat } pode não ter { $suit } para ficar por baixo.
why-leave-nil-winning = { $seat } tem um nil e está a ganhar com { $against }: fica por baixo.
why-stay-under-nil = Ainda falta jogar { $seat }. Se a carta mais alta continuar a ser { $against }, o nil pode ter de subir.

## Bags and sets

why-take-to-set = O vosso contrato está feito e esta vaza seria um saco, mas eles ainda precisam de { $count } das últimas { $figure }: tenta fazê-los falhar.
why-hand-them-a-bag = Eles já não precisam de vazas, por isso deixa esta a { $seat }: para eles é um saco.
why-duck-a-bag = Já não precisam de vazas, e agora cada uma é um saco: não batas { $against }.
why-duck-early = Podias bater { $against }, mas deixar passar uma vaza agora evita sacos no fim.
why-exit = Já não precisam de vazas, por isso tenta passar a saída: ainda { $count ->
    [one] há 1 carta do naipe que bate
   *[other] há { $count } cartas do naipe que batem
     } { $card }.
why-exit-early = Não há pressa de fazer vazas: { $card } oferece esta aos outros, o que ajuda a evitar sacos.
why-double-up = { $seat } está a ganhar com { $against }. Gasta { $card } na mesma vaza, para não ganhar um saco mais tarde.
why-unload = Agora { $card } não bate { $against }, e mais tarde podia ganhar um saco.
why-unload-on-ours = A vaza é vossa, jogues o que jogares: aproveita para largar { $card }, que mais tarde podia ganhar um saco.

## Counting a hand

why-count-sure = Com { $cards }, tens { $count ->
    [one] 1 vaza certa
   *[other] { $count } vazas certas
     } em trunfo.
why-count-guarded = { $cards } { $length ->
    [one] deve
   *[other] devem
     } fazer { $count }, porque tens trunfos para dar enquanto saem os mais altos.
why-count-length = Ter { $figure } trunfos vale { $count } no fim da mão.
why-count-winners = { $cards } { $length ->
    [one] deve
   *[other] devem
     } fazer { $count }.
why-count-void = Não ter { $suit } vale { $count } em corte.
why-count-singleton = Ter só uma carta de { $suit } vale { $count } em corte.
why-count-total = { $count ->
    [0] Não há aqui nenhuma vaza com que se possa contar.
   *[other] Ao todo, { $count }.
}
why-maybes = { $count ->
    [0] Fica de fora o que é incerto: { $cards }.
   *[other] Junta { $count } pelo que é incerto: { $cards }.
}
why-maybes-and-trump = { $count ->
    [0] Fica de fora o que é incerto: { $cards }, e a quarta espada.
   *[other] Junta { $count } pelo que é incerto: { $cards }, e a quarta espada.
}
why-maybe-trump = { $count ->
    [0] A quarta espada é incerta e fica de fora.
   *[other] Junta { $count } pela quarta espada, que é incerta.
}
why-more-for-the-rules = Junta { $count }: as regras não permitem um número mais baixo.
why-more-for-the-board = Junta { $count }: um contrato mais baixo subia de qualquer forma para { $figure }.
why-more-for-200 = Junta { $count }: aqui, um contrato de 10 vale 200.
why-fewer-for-the-rules = Tira { $count }: as regras não permitem licitar mais.
why-nil-or-no-less = Estas regras só permitem nil, ou pelo menos { $count }, e o nil é a melhor aposta.
why-more-to-cover = Junta { $count }, porque proteger o nil de { $seat } obriga a jogar alto.
why-more-for-the-score = Junta { $count }: o jogo pode acabar nesta mão.
why-more-for-bags = Junta { $count }: já vão em { $figure } sacos, e as vazas a mais saem caras.
why-more-for-low-bids = Junta { $count }: as licitações estão baixas, por isso sobram vazas.
why-more-on-balance = Junta { $count }, porque as cartas médias também fazem vazas.
why-fewer-for-high-bids = Tira { $count }: as licitações estão altas e as vazas vão ser poucas.
why-fewer-for-the-score = Tira { $count }: o jogo pode acabar nesta mão.
why-fewer-for-few-trumps = Tira { $count }: com tão poucos trunfos aqui, sobram aos outros para cortar.
why-fewer-for-safety = Tira { $count }, porque nem todas se vão confirmar.
why-nil-dangers = Com estas cartas vale a pena tentar o nil. O perigo está em { $cards }.
why-nil-is-safe = Em cada naipe que tens há cartas baixas, e os trunfos são pequenos.
why-nil-odds = O nil cumpre-se em cerca de { $figure_percent }% das vezes.
why-look = Com esta pontuação, o blind nil falha demasiadas vezes para compensar.
why-go-blind = O blind nil só se cumpre em cerca de { $figure_percent }% das vezes, mas com esta pontuação é a melhor esperança.

## The odds, against the next best move

why-odds-our-contract = o vosso contrato cumpre-se em { $figure_percent }% das vezes, contra { $rival_figure_percent }% com { $rival }.
why-odds-their-contract = o contrato deles falha em { $figure_percent }% das vezes, contra { $rival_figure_percent }% com { $rival }.
why-odds-own-nil = o teu nil cumpre-se em { $figure_percent }% das vezes, contra { $rival_figure_percent }% com { $rival }.
why-odds-partner-nil = o nil de { $seat } cumpre-se em { $figure_percent }% das vezes, contra { $rival_figure_percent }% com { $rival }.
why-odds-their-nil = o nil de { $seat } falha em { $figure_percent }% das vezes, contra { $rival_figure_percent }% com { $rival }.
why-odds-our-bags = a vossa média de sacos fica em { $figure }, contra { $rival_figure } com { $rival }.
why-odds-their-bags = a média de sacos deles fica em { $figure }, contra { $rival_figure } com { $rival }.
why-at-a-price = Tem um preço:
why-as-good = Com { $rival }, dá quase no mesmo.
why-nil-over-contract = O nil compensa o risco para o contrato:
why-was-better = É melhor { $rival }:
why-odds-game = a vossa parceria ganha o jogo em { $figure }% das vezes, contra { $rival_figure }% com { $rival }.
why-odds-points = a vossa margem na mão fica, em média, em { $figure_whole } pontos, contra { $rival_figure_whole } com { $rival }.
