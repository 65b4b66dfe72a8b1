## Counting a hand. Its `$clauses` and `$phrases` are the messages after it, joined into a list

count-total = { $clauses }: dá { $count }.
count-sure = { $cards } { $length ->
    [one] é vaza certa
   *[other] são vazas certas
    }
count-guarded = { $cards } { $length ->
    [one] tem guardas e deve
   *[other] têm guardas e devem
    } ganhar
count-length = { $count ->
    [one] a última das { $held } espadas costuma
   *[other] as últimas { $count } das { $held } espadas costumam
    } ganhar no fim
count-winners = { $cards } { $length ->
    [one] deve
   *[other] devem
    } ganhar
count-backed = { $cards } { $length ->
    [one] deve ganhar depois de a dama fazer sair o ás
   *[other] devem ganhar depois de as damas fazerem sair os ases
    }
count-ruff = { $held ->
    [0] não ter { $suit }
   *[other] ter uma só carta de { $suit }
    } vale um corte
count-ruff-or-late = a quarta espada deve ganhar no fim ou a cortar { $suit }
count-maybes = { $length ->
    [one] Há ainda uma vaza duvidosa: { $phrases }.
   *[other] { $phrases } são vazas duvidosas, e contam por metade: { $count } ao todo.
    }
count-card = { $cards }
count-doubleton = um corte à terceira volta de { $suit }
count-fourth-spade = a quarta espada
count-none = Não há aqui nenhuma vaza com que contar.
count-discounted = { $cards } { $length ->
    [one] fica
   *[other] ficam
    } de fora: num naipe tão comprido, nessa altura já alguém corta.

## What moves a bid off the count

bid-rules = O mais próximo que as regras permitem é { $count }.
bid-board = Um contrato mais baixo subia de qualquer forma para { $count }.
bid-for-200 = Aqui um contrato de 10 vale 200, e compensa esticar.
bid-for-the-set = Para salvar o jogo, o outro contrato tem de falhar, o que obriga a fazer { $count }. Assim, licitar { $bid } não aumenta o risco, e faz render o que seriam vazas a mais.
bid-to-cover = Proteger { $seat_is ->
    [you] o teu nil
   *[other] o nil de { $seat }
    } obriga a jogar alto, o que rende mais vazas.
bid-alone = Com { $seat_is ->
    [you] o teu nil
   *[other] o nil de { $seat }
    }, estas cartas têm de cumprir o contrato sozinhas, e ainda de proteger.
bid-beside-nil = Um adversário que licitou nil foge a todas as vazas, e sobram mais para os outros.
bid-among-nils = Com dois nils a fugir às vazas, os outros dois jogadores dividem quase todas.
bid-low-table = { $seats ->
    [one] A única licitação até agora é só de { $count }
   *[other] As { $seats } licitações até agora somam só { $count }
    }, por isso sobram vazas.
bid-high-table = { $seats ->
    [one] A única licitação até agora é de { $count }
   *[other] As { $seats } licitações até agora somam { $count }
    }, por isso as vazas vão escassear.
bid-full-table = As outras licitações somam { $count }, por isso licitar { $bid } não deixava nenhuma vaza de sobra na mesa.
bid-to-bag-them = { $whose ->
    [ours] Eles têm
   *[theirs] Vocês têm
    } { $count } sacos, e licitar pouco dá margem para fugir às vazas e oferecer a penalização.
bid-guards-partner = Com as { $count } do parceiro também em jogo, falhar o contrato faz { $points } pontos de diferença, e a última vaza, duvidosa, só rende 10.
bid-more-than-enough = Um contrato de { $count } já chega à meta, por isso a segurança vale mais do que os últimos 10 pontos.
bid-room-to-duck = Atacar { $seat_is ->
    [you] o teu nil
   *[other] o nil de { $seat }
    } obriga a jogar baixo, o que pode custar uma vaza.
bid-one-more = Isso vale mais uma: { $bid }.
bid-many-more = Aqui isso vale mais do que uma vaza: { $bid }.
bid-one-fewer = Tira-se então uma: { $bid }.
bid-one-under = Licitar { $bid }, menos uma, dá quase o mesmo: o contrato fica mais seguro, mas uma vaza a mais só vale { $value }.
bid-one-over = Em média estas cartas fazem { $figure }. Licitar { $bid }, uma acima da contagem, dá quase o mesmo: rende mais 10, com mais risco de falhar.
extra-backed = { $cards } apoiam-se, e rendem mais do que a contagem lhes dá.
extra-honour = { $cards } não entrou na contagem, mas de vez em quando faz vaza.
extra-likewise = O mesmo vale para { $cards }.
extra-ruffs = Com naipes tão curtos, as espadas podem cortar mais vezes do que isso.
extra-length = Com { $count } espadas, é frequente até as pequenas sobrarem quando os outros já não têm nenhuma.
extra-long-suit = Com tantas espadas, as últimas cartas de { $suit } podem ganhar quando os outros já não tiverem trunfos.
bid-extras = Tudo somado, dá para licitar { $bid }.
bid-fewer-spades = Pode não haver ocasião de cortar, e os outros também têm trunfos. Ao todo, a média é de { $figure }, por isso { $bid } é mais seguro.
bid-fewer-cards = O ponto fraco da contagem está em { $cards }: um corte ou uma carta mais alta podem levar essa vaza. Ao todo, a média é de { $figure }, por isso { $bid } é mais seguro.
bid-falls-short = Nem tudo isso é de fiar: em média estas cartas fazem { $figure } vazas, e { $bid } é mais seguro.
bid-last-maybe = Sobra meia vaza, e as cartas médias ainda ajudam, por isso mais vale licitá-la do que fazê-la a mais: { $bid }.
bid-hopeful = Sobra meia vaza. Licitar { $bid } é contar com ela, por mais 10 pontos e com mais risco de falhar.
bid-cautious = Licitar { $bid }, abaixo da contagem, perde um pouco para o contrato ficar mais seguro.
bid-no-reserve = Essa contagem não tem folga: basta uma dessas cartas ser cortada ou batida para faltar uma vaza. Licitar { $bid } já conta com isso.
bid-without-maybes = As vazas incertas são as primeiras a falhar, e licitar { $bid } já conta com isso.
bid-bold = Licitar { $bid }, acima da contagem, é arriscar: tem de ganhar uma carta que não foi contada.
bid-averages = As cartas médias e a distribuição rendem um pouco mais do que a contagem mostra: em média fazem-se { $figure }, o que dá para { $bid }.
bid-level = Licitar { $bids } dá quase o mesmo.
bid-reaches = Licitando { $bid } e cumprindo, { $whose ->
    [ours] vocês chegam
   *[theirs] eles chegam
    } aos { $total }, o que pode acabar o jogo.
bid-both-are-near = Com { $ours } a { $theirs }, as duas parcerias podem chegar à meta, e aí ganha a que tiver mais pontos.
bid-they-are-near = Com { $total }, { $whose ->
    [ours] eles chegam
   *[theirs] vocês chegam
    } à meta com um contrato de { $count }, por isso pode ser preciso jogar para o deitar abaixo.
bid-we-are-near = Com { $total }, um contrato de { $count } já { $whose ->
    [ours] vos leva
   *[theirs] os leva
    } à meta, por isso o principal é cumprir.
bid-reaches-with-nil = Se o nil também se cumprir, { $whose ->
    [ours] vocês chegam
   *[theirs] eles chegam
    } aos { $total }, o que pode acabar o jogo.
bid-bags-loom = { $whose ->
    [ours] Vocês já têm
   *[theirs] Eles já têm
    } { $count } dos { $limit } sacos que custam { $cost }, por isso é perigoso licitar a menos.
bid-bags-wait = Mesmo com { $count } { $count ->
    [one] saco
   *[other] sacos
    }, o maior perigo é falhar o contrato.

## What another bid risks

bid-risks-a-set = Licitar { $bid } põe em risco o contrato todo, por mais { $points } pontos.
bid-wastes-tricks = Licitar só { $bid } é deitar pontos fora: uma vaza licitada vale 10, e uma a mais vale { $value } e é um saco.
bid-wastes-points = Licitar só { $bid } é deitar pontos fora: uma vaza licitada vale 10, e uma a mais vale { $value }.

## Nil

nil-doomed = Um nil é impossível: com { $cards }, uma vaza é certa.
nil-dangers = Para um nil, o perigo está em { $cards }, sem cartas baixas que cheguem para { $length ->
    [one] a
   *[other] as
    } esconder.
nil-risk = Para um nil, há perigo em { $suit }: { $length ->
    [one] { $cards } não tem carta mais baixa que lhe sirva de guarda.
   *[other] com { $cards }, pode faltar uma carta que fique por baixo.
    }
nil-risk-spades = Para um nil, há perigo nas espadas, que não se podem descartar: com { $cards }, pode ter de ganhar uma vaza.
nil-risk-too = Há outro perigo em { $suit }, com { $cards }.
nil-is-short = { $held ->
    [0] Sem { $suit }, cada saída nesse naipe deixa descartar uma carta alta.
   *[other] Com uma só carta de { $suit }, as saídas seguintes nesse naipe deixam descartar cartas altas.
    }
nil-has-no-spades = Sem espadas, não há trunfo que obrigue a ganhar, e cada saída de espadas é um descarte de graça.
nil-low-spades = São as espadas que deitam abaixo a maioria dos nils, e aqui só há { $cards }.
nil-guarded = As cartas altas de { $suit } têm baixas que cheguem para lhes servir de guarda.
nil-no-tops = Não há ás nem rei com que ficar encravado.
nil-low-cards = Com { $cards }, um nil tem cartas baixas para fugir às vazas.
nil-is-safe = Nenhum naipe é um perigo evidente para um nil.
nil-leans = { $seat_is ->
    [you] Licitaste { $count }, e deves
   *[other] { $seat } licitou { $count }, e deve
    } ter cartas altas para proteger.
nil-thin-cover = { $seat_is ->
    [you] Só licitaste { $count }, e podes
   *[other] { $seat } só licitou { $count }, e pode
    } não ter cartas altas para proteger.
nil-uncovered = { $seat_is ->
    [you] Contigo
   *[other] Com { $seat }
    } também de nil, não sobrava ninguém para proteger.
nil-worth-it = Cumpre-se em cerca de { $percent }% dos casos, e esses { $points } valem mais do que as poucas vazas que aqui há.
nil-to-seal = Cumpre-se em cerca de { $percent }% dos casos. Com { $ours }, um contrato pequeno chega à meta, mas pode falhar, ou deixar os adversários passar à frente. Os { $points } de um nil são muito mais difíceis de ultrapassar.
nil-adds = Cumpre-se em cerca de { $percent }% dos casos, e somava { $points }.
nil-level = Um nil cumpria-se em cerca de { $percent }% dos casos, e dava quase o mesmo.
nil-to-catch-up = Só se cumpre em cerca de { $percent }% dos casos. Mas, com { $ours } contra { $theirs }, as licitações normais dificilmente chegam para recuperar, e os { $points } valem a aposta.
nil-for-the-game = Só se cumpre em cerca de { $percent }% dos casos. Mas, com { $ours } contra { $theirs }, os { $points } podem dar já o jogo, enquanto uma licitação normal pode não bastar para chegar à meta, ou para ficar à frente.
nil-just-worth-it = Só se cumpre em cerca de { $percent }% dos casos, e vale ou custa { $points }: é uma aposta.
nil-gamble = Só se cumpre em cerca de { $percent }% dos casos, e vale ou custa { $points }: é uma aposta, de quem tem pouco mais para licitar.
nil-too-risky = Cumpria-se em cerca de { $percent }% dos casos: não chega, quando vale ou custa { $points } e abdica destas vazas.
nil-not-quite = Cumpria-se em cerca de { $percent }% dos casos, o que dá em média só { $worth } { $worth ->
    [one] ponto
   *[other] pontos
    }: não compensa abdicar destas vazas, que também ajudam a fazer falhar os adversários.
nil-when-ahead = Cumpria-se em cerca de { $percent }% dos casos. Mas, com { $ours } contra { $theirs }, não é preciso arriscar: pesa mais perder { $points } do que ganhá-los.
nil-no-need = Cumpria-se em cerca de { $percent }% dos casos. Mas, com { $ours }, um contrato pequeno chega à meta, e não é preciso apostar o jogo num nil.
nil-far-behind = Assim, um nil é arriscado de mais, quando vale ou custa { $points }.
nil-or-no-less = Estas regras só permitem nil, ou pelo menos { $count }.
why-bid-look = Sem ver as cartas, um nil só se cumpre em cerca de { $percent }% dos casos, e cada falha custa { $points }.
why-bid-blind = O blind nil só se cumpre em cerca de { $percent }% dos casos, mas com este atraso os seus { $points } são a melhor esperança.
bid-blind-pays = Depois destas licitações, mesmo sem ver as cartas o nil cumpre-se em cerca de { $percent }% dos casos, e para quem vai atrás os { $points } são uma boa aposta.

## Bidding to the score

game-they-reach = { $whose ->
    [ours] Vocês chegam
   *[theirs] Eles chegam
    } aos { $total } se fizerem { $count }.
game-they-reach-with-nil = { $whose ->
    [ours] Vocês chegam
   *[theirs] Eles chegam
    } aos { $total } se cumprirem { $count } e o nil.
game-only = Só licitando { $bid } se ganha: { $whose ->
    [ours] vocês ficam
   *[theirs] eles ficam
    } com { $total }.
game-passes = Licitando { $bid }, { $whose ->
    [ours] vocês ficam
   *[theirs] eles ficam
    } com { $total } e ganham o jogo; { $foil } não chega.
game-enough = Basta um contrato de { $count }: { $whose ->
    [ours] vocês ficam
   *[theirs] eles ficam
    } com { $total } e ganham o jogo. Licitar mais só acrescenta risco.
game-nil-wins = Um nil, com o contrato de { $count } do parceiro, chega aos { $total } e ganha o jogo.
game-counts-nil = Isto conta com o nil cumprido.
game-must-set = Nenhuma licitação sensata passa isso, e a esperança está em não os deixar lá chegar.
game-then-wins = Se isso resultar, com o nil chega-se aos { $total }, o que pode dar logo o jogo.
game-gets-there = Licitando { $bid } e cumprindo, chega-se à meta, com { $total }, e { $foil } não basta.
game-needs = Com { $total }, é preciso um contrato de { $count } para chegar à meta, e licitar uma vaza a menos pode custar o jogo.
game-nil-reaches = Só o nil já { $whose ->
    [ours] vos leva
   *[theirs] os leva
    } aos { $total }, o que chega para a meta.
game-must-bag = Nenhuma licitação sensata passa isso, mas com { $count } sacos, umas vazas a mais custavam-lhes { $cost }.
