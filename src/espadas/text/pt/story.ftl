## Headings

heading-bids = As licitações.
heading-plans = Os planos.
heading-trick = Vaza { $number }.
heading-turn = A vaza { $number } foi a decisiva.
heading-tricks = Vazas { $number } { $count ->
    [2] e
   *[other] a
    } { $last }.
heading-count = A tua contagem.
heading-score = As contas.
heading-lesson = A reter.

## The verdict

verdict-won = Vocês ganharam a mão: { $ours } contra { $theirs }.
verdict-lost = Vocês perderam a mão: { $ours } contra { $theirs }.
verdict-level = A mão ficou empatada, { $ours } a { $theirs }.
verdict-game = { $whose ->
    [ours] Vocês
   *[theirs] Eles
    } ganharam o jogo.
verdict-both-made = As duas parcerias cumpriram o contrato.
verdict-set = { $whose ->
    [ours] O vosso contrato
   *[theirs] O contrato deles
    }, de { $count }, falhou.
verdict-bags = { $whose ->
    [ours] Vocês
   *[theirs] Eles
    } pagaram a penalização dos sacos.
verdict-nil-made = { $seat_is ->
    [you] Cumpriste
   *[other] { $seat } cumpriu
    } o nil.
verdict-nil-sunk = { $seat_is ->
    [you] O teu nil
   *[other] O nil de { $seat }
    } foi abaixo.
verdict-faultless = O treinador não aponta nada às tuas jogadas.
verdict-slips = Tiveste { $count ->
    [one] um pequeno deslize.
   *[other] { $count } pequenos deslizes.
    }
verdict-mistakes = { $count ->
    [one] O teu único erro a sério foi
   *[other] Cometeste { $count } erros, e o pior foi
    } { $foil }{ $number ->
    [0] .
   *[other] , na vaza { $number }.
    }
story-stops = O registo para antes do fim da mão.

## The bids, and the reader's choices

story-mistake =
    .none = { $seat } errou aqui: era melhor { $better } do que { $card }.
    .own-nil = { $seat } errou aqui: para o nil, era melhor { $better } do que { $card }.
    .partner-nil = { $seat } errou aqui: para o nil, era melhor { $better } do que { $card }.
    .their-nil = { $seat } errou aqui: contra o nil, era melhor { $better } do que { $card }.
    .contract = { $seat } errou aqui: para o contrato, era melhor { $better } do que { $card }.
    .set = { $seat } errou aqui: para deitar abaixo um contrato, era melhor { $better } do que { $card }.
    .bags = { $seat } errou aqui: por causa dos sacos, era melhor { $better } do que { $card }.
    .game = { $seat } errou aqui: com o jogo em causa, era melhor { $better } do que { $card }.
story-bids = Licitaram assim: { $calls }.
story-maybe-better = A diferença é pouca, mas talvez fosse melhor { $better }.
story-contracts = Vocês precisavam de { $ours }, e eles de { $theirs }.
story-nil = { $seat_is ->
    [you] O teu nil
   *[other] O nil de { $seat }
    } contava à parte: mais { $points } ou menos { $points }.
story-nils = Cada nil contava à parte: mais { $points } ou menos { $points }.
story-you-took = Licitaste { $bid } e fizeste { $count }.
story-partner-took = { $seat } licitou { $bid } e fez { $count }.
story-count-thrown = Contavas com { $cards }, mas descartaste essa carta na vaza { $number }.
story-count-ruffed = Contavas com { $cards }, mas na vaza { $number } houve um corte.
story-count-beaten = Contavas com { $cards }, mas { $against } bateu essa carta na vaza { $number }.
story-maybes-won = { $cards }, que { $length ->
    [one] era uma carta duvidosa, fez
   *[other] eram cartas duvidosas, fizeram
    } vaza.
story-bid-cost = Com as mesmas vazas, { $better } dava { $points } em vez de { $total }.
story-new-plan = O plano, a partir daqui:
story-serious = Escolher { $foil } foi um erro a sério.
    .named = Foi um erro a sério.
story-again = A ideia é a mesma de há pouco.
story-well-played = Fizeste bem em jogar { $card }.
    .named = Era a carta certa.
story-good-habit = Jogar { $card } foi acertado.
    .named = Foi uma escolha acertada.
story-quiet = Não houve uma vaza decisiva.
story-better = Era melhor { $better }.
    .none = Era melhor { $better }.
    .own-nil = Por causa do teu nil, era melhor { $better }.
    .partner-nil = Para o nil do teu parceiro, era melhor { $better }.
    .their-nil = Contra o nil, era melhor { $better }.
    .contract = Para o vosso contrato, era melhor { $better }.
    .set = Para os fazer falhar, era melhor { $better }.
    .bags = Por causa dos sacos, era melhor { $better }.
    .count = A contagem a dar era { $move }.
    .pass = Era melhor passar { $move }.
    .game = Com o jogo em causa, era melhor { $better }.

## Sentences made of others. `$clauses` are events, and `$phrases` what they brought about

clauses = { $clauses }.
clauses-which = { $clauses }, o que { $phrases }.
upshots = Esta vaza { $phrases }.
upshot-broke = abriu as espadas
upshot-made = completou { $whose ->
    [ours] o vosso contrato
   *[theirs] o contrato deles
    }, de { $count }

## One trick

beat-no-spades-yet = Ainda não se podia sair de espadas.
beat-only-spades = { $seat_is ->
    [you] Já só tinhas
   *[other] { $seat } já só tinha
    } espadas.
beat-nil-intact = { $seat_is ->
    [you] Ainda não tinhas
   *[other] { $seat } ainda não tinha
    } feito nenhuma vaza.
beat-contract-safe = { $whose ->
    [ours] Com o vosso contrato feito, podiam
   *[theirs] Com o contrato feito, eles podiam
    } atacar o nil.
beat-shown-void = { $seat_is ->
    [you] Já tinhas mostrado que não tinhas
   *[other] { $seat } já tinha mostrado que não tinha
    } { $suit }.
beat-few-out = Em { $suit }, só { $length ->
    [one] faltava
   *[other] faltavam
    } sair { $cards }.
beat-led = { $seat_is ->
    [you] Saíste
   *[other] { $seat } saiu
    } com { $card }.
beat-cashed = { $seat_is ->
    [you] Saíste e ganhaste
   *[other] { $seat } saiu e ganhou
    } com { $card }.
beat-led-and-won = { $seat_is ->
    [you] Saíste
   *[other] { $seat } saiu
    } com { $card }, que ficou com a vaza.
beat-nil-led-and-won = { $seat_is ->
    [you] Saíste
   *[other] { $seat } saiu
    } de nil com { $card }, e ninguém jogou por cima.
beat-won = { $seat_is ->
    [you] tu ganhaste
   *[other] { $seat } ganhou
    } com { $card }.
beat-played = { $seat_is ->
    [you] Jogaste
   *[other] { $seat } jogou
    } { $card }.
beat-declined = { $seat_is ->
    [you] Podias ter jogado por cima, mas jogaste
   *[other] { $seat } podia ter jogado por cima, mas jogou
    } { $card }.
beat-no-ruff = { $seat_is ->
    [you] Podias ter cortado, mas descartaste
   *[other] { $seat } podia ter cortado, mas descartou
    } { $card }.
beat-ruffed = { $seat_is ->
    [you] Já não tinhas { $suit } e cortaste
   *[other] { $seat } já não tinha { $suit } e cortou
    } com { $card }.
beat-overruffed = { $seat_is ->
    [you] Recortaste
   *[other] { $seat } recortou
    } com { $card }.
beat-had-to-ruff = { $seat_is ->
    [you] Já só tinhas espadas, e tiveste
   *[other] { $seat } já só tinha espadas, e teve
    } de cortar a vaza do parceiro com { $card }.
beat-fell = { $seat_is ->
    [you] Perdeste
   *[other] { $seat } perdeu
    } aqui { $card }, que caiu sem fazer vaza.
beat-rescued = { $seat_is ->
    [you] Salvaste
   *[other] { $seat } salvou
    } o nil, jogando por cima com { $card }.
beat-let-off = { $seat_is ->
    [you] Bateste
   *[other] { $seat } bateu
    } o nil com { $card }, e ele escapou.
beat-had-to-top = { $seat_is ->
    [you] Não tinhas
   *[other] { $seat } não tinha
    } como ficar por baixo, e com { $card } por cima o nil escapou.
beat-nil-shed = Com { $against } na mesa, { $seat_is ->
    [you] aproveitaste
   *[other] { $seat } aproveitou
    } para largar { $card }, como convém a um nil.
beat-nil-shed-again = { $seat_is ->
    [you] O teu nil
   *[other] O nil de { $seat }
    } aproveitou para largar { $card }.
beat-nil-threw = { $seat_is ->
    [you] Não tinhas { $suit } e descartaste
   *[other] { $seat } não tinha { $suit } e descartou
    } { $card }, uma carta alta a menos para o nil.
beat-nil-underruffed = Com esse corte, { $seat_is ->
    [you] pudeste
   *[other] { $seat } pôde
    } largar por baixo uma espada, { $card }.
beat-nil-risked = { $seat_is ->
    [you] O teu nil
   *[other] O nil de { $seat }
    } ficou em perigo, a ganhar a vaza com { $card }.
beat-nil-had-to = { $seat_is ->
    [you] Não tinhas
   *[other] { $seat } não tinha
    } como ficar por baixo, e { $card } teve de ganhar.
beat-nil-won = { $seat_is ->
    [you] Jogaste { $card } e ficaste
   *[other] { $seat } jogou { $card } e ficou
    } com a vaza.
beat-no-cover = { $seat_is ->
    [you] Não tinhas
   *[other] { $seat } não tinha
    } carta que chegasse para proteger.
beat-no-cover-void = { $seat_is ->
    [you] Não podias
   *[other] { $seat } não podia
    } servir nem cortar.
beat-no-cover-given = { $seat_is ->
    [you] Tinhas com que proteger, mas jogaste
   *[other] { $seat } tinha com que proteger, mas jogou
    } { $card }.
beat-ducked = { $seat_is ->
    [you] Ficaste
   *[other] { $seat } ficou
    } por baixo com { $card }.
beat-threw = { $seat_is ->
    [you] Não tinhas { $suit } e deixaste
   *[other] { $seat } não tinha { $suit } e deixou
    } passar, com { $card }.
beat-nil-sunk = O nil foi abaixo: são { $points } pontos de diferença.
beat-missed-shed = Na vaza { $number } tinha dado para largar { $card } sem perigo, e guardar { $foil }.
beat-set = { $whose ->
    [ours] O vosso contrato
   *[theirs] O contrato deles
    } falhou aqui: { $count ->
    [one] faltava uma vaza
   *[other] faltavam { $count } vazas
    }, e { $left ->
    [0] já não havia nenhuma
    [one] só havia mais uma
   *[other] só havia mais { $left }
    }.
beat-penalty = Foi { $limit ->
    [10] o décimo saco
   *[other] o saco número { $limit }
    } { $whose ->
    [ours] para vocês
   *[theirs] para eles
    }, e custou { $cost }.
beat-led-to-set = Foi aqui que { $whose ->
    [ours] o vosso contrato
   *[theirs] o contrato deles
    } se complicou: era preciso ganhar { $count } das { $left } vazas que restavam.
beat-gained =
    .own-nil = Depois desta vaza, o teu nil ficou bem mais seguro.
    .partner-nil = Depois desta vaza, o nil do teu parceiro ficou bem mais seguro.
    .their-nil = Depois desta vaza, o nil deles ficou mais tremido.
    .contract = Depois desta vaza, o vosso contrato ficou bem mais seguro.
    .set = Depois desta vaza, o contrato deles ficou mais tremido.
    .bags = Esta vaza melhorou as vossas contas com a penalização dos sacos.
beat-lost =
    .own-nil = Depois desta vaza, o teu nil ficou mais tremido.
    .partner-nil = Depois desta vaza, o nil do teu parceiro ficou mais tremido.
    .their-nil = Depois desta vaza, o nil deles ficou bem mais seguro.
    .contract = Depois desta vaza, o vosso contrato ficou mais tremido.
    .set = Depois desta vaza, ficou mais difícil fazê-los falhar.
    .bags = Esta vaza piorou as vossas contas com a penalização dos sacos.
beat-long-spade = O teu último trunfo ganhou no fim, como previa a contagem.

## Several tricks

span-deeds = { $seat_is ->
    [you] tu
   *[other] { $seat }
    } { $phrases }
deed-won = { $seat_is ->
    [you] ganhaste
   *[other] ganhou
    } com { $cards }
deed-drew = { $seat_is ->
    [you] destrunfaste
   *[other] destrunfou
    } com { $cards }
deed-covered = { $seat_is ->
    [you] protegeste
   *[other] protegeu
    } o nil com { $cards }
deed-ran-out = { $seat_is ->
    [you] cortaste por já não teres
   *[other] cortou por já não ter
    } { $suit }
deed-ruffed = { $seat_is ->
    [you] cortaste
   *[other] cortou
    } { $count ->
    [one] { $suit }
    [2] duas vezes
   *[other] { $count } vezes
    }
span-needs = Com { $left } { $left ->
    [one] vaza
   *[other] vazas
    } por jogar, vocês ainda precisavam de { $ours }, e eles de { $theirs }.

## The score

score-made = { $whose ->
    [ours] Vocês
   *[theirs] Eles
    } licitaram { $contract } e fizeram { $count }, o que dá { $phrases }.
score-set = { $whose ->
    [ours] Vocês
   *[theirs] Eles
    } licitaram { $contract } e só fizeram { $count }, o que dá { $phrases }.
score-nil-helped = As vazas que { $seat_is ->
    [you] fizeste
   *[other] { $seat } fez
    }, apesar do nil, contam para a parceria.
score-nils = Sem contrato, a conta é { $phrases }.
score-sum = { $terms } = { $total }
term-contract = { $points }
term-nil = { $points } { $seat_is ->
    [you] do teu nil
   *[other] do nil de { $seat }
    }
term-bags = { $points } { $count ->
    [one] de um saco
   *[other] dos sacos
    }
term-overtricks = { $points } { $count ->
    [one] de uma vaza a mais
   *[other] das vazas a mais
    }
term-penalty = { $points } da penalização dos sacos
game-over = E o jogo acaba: { $whose ->
    [ours] vocês ganham
   *[theirs] vocês perdem
    } por { $ours } a { $theirs }.
game-stands = Fica { $ours } a { $theirs }, num jogo até aos { $total }.
game-tied = Com empate na frente, joga-se mais uma mão.
game-in-reach = Com um contrato de { $count }, { $whose ->
    [ours] vocês
   *[theirs] eles
    } chegam lá na próxima mão.
game-both-in-reach = Ambas as parcerias podem lá chegar na próxima mão: vocês com um contrato de { $ours }, e eles com um de { $theirs }.
game-bags = { $whose ->
    [ours] Vocês ficam
   *[theirs] Eles ficam
    } com { $count } { $count ->
    [one] saco
   *[other] sacos
    }, e cada { $limit ->
    [10] dez
   *[other] { $limit }
    } custam { $cost }.
game-bags-too = Eles ficam com { $count }.

## A whole game

whole-over = { $whose ->
    [ours] Vocês ganharam
   *[theirs] Vocês perderam
    } o jogo por { $ours } a { $theirs }, em { $count } { $count ->
    [one] mão
   *[other] mãos
    }.
whole-so-far = Ao fim de { $count } { $count ->
    [one] mão
   *[other] mãos
    }, está { $ours } a { $theirs }.
whole-round = A mão { $number } levou as vossas hipóteses de { $percent }% para { $rival_percent }%.
whole-habit = A ideia que mais te custou falhar foi «{ $idea }»: { $count ->
    [one] uma vez
   *[other] { $count } vezes
    }, cerca de { $points } pontos.
whole-no-habit = O treinador não te encontra nenhum hábito a corrigir.
