# With no partners, `alone-KEY` is said in place of KEY. $who is the side's one player, and $them a
# rival: a name, or "you". $its_contract and $their_contract are theirs. Only the reader has a plan.

alone-contract-of = { $whose ->
    [ours] o teu contrato
   *[theirs] o contrato de { $who }
    }

## Plans

alone-plan-sink = Faz as tuas { $contract } e, quando puderes, sai baixo contra o nil de { $seat }: ninguém o protege.
alone-plan-sink-only = O teu contrato está resolvido, por isso ataca o nil de { $seat }: sai baixo e fica por baixo dele.
alone-plan-set-or-lose = { $them } ganha o jogo se fizer { $rival }: tira-lhe todas as vazas que puderes.
alone-plan-make-and-win = Cumprir o contrato de { $contract } deve dar-te o jogo: faz essas vazas com toda a segurança.
alone-plan-make-just-that = Cumprir o contrato de { $contract } deve dar-te o jogo, mas a penalização dos sacos está perto: faz essas vazas, e mais nenhuma.
alone-plan-make-or-lose = Se falhares mais um contrato, ficas de fora: antes de tudo, faz as tuas { $contract }.
alone-plan-set-and-win = Mais um contrato falhado põe { $them } de fora: joga contra essas { $rival }.
alone-plan-make = Os outros contratos estão resolvidos: basta fazeres as tuas { $contract }.
alone-plan-fight = As vazas são poucas: luta pelas tuas { $contract }, e tira as que puderes a { $them }, que é quem mais convém ver falhar.
alone-plan-make-no-more = Faz as tuas { $contract } e mais nenhuma: a penalização dos sacos pode chegar nesta mão.
alone-plan-make-then-duck = As licitações estão baixas e dificilmente alguém falha: faz as tuas { $contract } e deixa as que sobram aos outros, que são sacos.
alone-plan-make-then-see = Sobram duas vazas: faz primeiro as tuas { $contract }, e depois vê se { $them } pode falhar.
alone-plan-set = O teu contrato está feito e { $their_contract } está tremido: deitá-lo abaixo vale bem um saco.
alone-plan-set-anyway = O teu contrato está perdido e as vazas já não te custam nada: tira-as a { $them }, se puderes.
alone-plan-bag-them = O teu contrato está perdido e os outros resolvidos: deixa-lhes o resto, que são sacos.
alone-plan-nothing = Todos os contratos estão resolvidos, e o resto pouco decide.
alone-plan-overtricks = Todos os contratos estão resolvidos, e cada vaza que falta vale um ponto.
alone-plan-duck = O teu contrato está feito, e cada vaza é agora um saco: perde o que puderes, e larga as cartas altas.
alone-plan-duck-or-pay = O teu contrato está feito e a penalização dos sacos está perto: perde todas as vazas que puderes.

## Cards

alone-why-both-safe = Todos os contratos parecem seguros, jogue-se o que se jogar, e por isso pouco depende desta carta.
alone-why-nil-is-caught = Todas as cartas que se podem jogar batem { $against }: o nil está perdido.
alone-why-lead-for-attack = Tem mais hipóteses de ficar com a saída do que { $foil }, e é quem escolhe o naipe que apanha um nil.
alone-why-force-out = Jogar mais alto do que { $foil } ou ganha a vaza, ou custa a alguém uma carta melhor.
alone-why-ruff-to-unload = Este trunfo é capaz de acabar por ganhar uma vaza e, gasto agora, não ganha outra.
alone-why-risks-trick = Com { $foil }, é mais fácil esta vaza ir para outro.
alone-why-takes-a-bag = Com { $foil }, é mais fácil ganhar uma vaza que não convém.
alone-cause-contract = { $its_contract } pede { $count } das { $left } vazas que faltam.
alone-cause-all = { $its_contract } pede { $count ->
    [one] a última vaza
   *[other] todas as { $count } vazas que faltam
    }.
alone-cause-last-set = { $whose ->
    [ours] Mais um contrato falhado põe-te
   *[theirs] Mais um contrato falhado põe { $who }
    } fora do jogo.
alone-aside-sure = { $its_contract } só pede mais { $count }, e as espadas que ficam garantem isso.
alone-aside-likely = { $its_contract } ainda pede { $count } das { $left } vazas que faltam, e assim cumpre-se em { $percent ->
    [100] todos os casos testados
   *[other] { $percent }% dos casos
    }.
alone-aside-lost = { $its_contract } já falhou, por isso mais vazas não dão pontos.
alone-aside-all-but-lost = { $its_contract } está quase perdido, jogue-se o que se jogar.
alone-aside-set-forgone = { $their_contract } falha em { $percent }% dos casos, e em { $rival_percent }% com { $foil }, mas isso traz mais sacos.
alone-aside-no-set = É pouco provável que { $their_contract } falhe.
alone-aside-bag-them = A ideia é que { $their_contract } fique com vazas a mais.
alone-cause-last-bag = Mais uma vaza { $whose ->
    [ours] dava-te
   *[theirs] dava a { $who }
    } { $limit } sacos, e custava { $cost }.
alone-cause-bags-near = { $whose ->
    [ours] Já tens
   *[theirs] { $who } já tem
    } { $count } { $count ->
    [one] saco
   *[other] sacos
    }, e chegar a { $limit } custa { $cost }.
alone-cause-bags-made = { $its_contract } já não pede vazas, e cada uma a mais é um saco.
alone-cause-bags-spare = Cada vaza que { $its_contract } não pede é um saco, e { $limit } sacos custam { $cost }.
alone-cause-game = Esta mão pode acabar o jogo: { $scores }.

## Bids

alone-bid-to-bag-them = { $their_contract } já vem com { $count } sacos, e licitar pouco dá margem para fugir às vazas e oferecer a penalização.
alone-nil-when-ahead = Cumpria-se em cerca de { $percent }% dos casos. Mas, com { $ours } contra os { $theirs } do segundo classificado, não é preciso arriscar: pesa mais perder { $points } do que ganhá-los.
alone-nil-to-catch-up = Só se cumpre em cerca de { $percent }% dos casos. Mas, com { $ours } contra os { $theirs } de quem vai à frente, as licitações normais dificilmente chegam para recuperar, e os { $points } valem a aposta.
alone-nil-for-the-game = Só se cumpre em cerca de { $percent }% dos casos. Mas, com { $ours } contra os { $theirs } do melhor adversário, os { $points } podem dar já o jogo, enquanto uma licitação normal pode não bastar para chegar à meta, ou para ficar à frente.
alone-bid-reaches = Licitando { $bid } e cumprindo, { $whose ->
    [ours] chegas
   *[theirs] { $who } chega
    } aos { $total }, o que pode acabar o jogo.
alone-bid-reaches-with-nil = Se o nil se cumprir, { $whose ->
    [ours] chegas
   *[theirs] { $who } chega
    } aos { $total }, o que pode acabar o jogo.
alone-bid-both-are-near = Com { $ours } contra { $theirs }, mais do que um jogador pode chegar à meta, e aí ganha quem tiver mais pontos.
alone-bid-they-are-near = Com { $total }, basta que { $their_contract } seja de { $count } para chegar à meta, por isso pode ser preciso jogar para que falhe.
alone-bid-we-are-near = Com { $total }, um contrato de { $count } já chega à meta, por isso o principal é cumprir.
alone-bid-bags-loom = { $whose ->
    [ours] Já tens
   *[theirs] { $who } já tem
    } { $count } dos { $limit } sacos que custam { $cost }, por isso é perigoso licitar a menos.
alone-game-they-reach = { $whose ->
    [ours] Chegas aos { $total } se fizeres
   *[theirs] { $who } chega aos { $total } se fizer
    } { $count }.
alone-game-they-reach-with-nil = { $whose ->
    [ours] Chegas
   *[theirs] { $who } chega
    } aos { $total } se o nil se cumprir.
alone-game-only = Só licitando { $bid } se ganha: { $whose ->
    [ours] ficas
   *[theirs] { $who } fica
    } com { $total }.
alone-game-passes = Licitando { $bid }, { $whose ->
    [ours] ficas com { $total } e ganhas
   *[theirs] { $who } fica com { $total } e ganha
    } o jogo; { $foil } não chega.
alone-game-enough = Basta um contrato de { $count }: { $whose ->
    [ours] ficas com { $total } e ganhas
   *[theirs] { $who } fica com { $total } e ganha
    } o jogo. Licitar mais só acrescenta risco.
alone-game-must-set = Nenhuma licitação sensata passa isso, e a esperança está em fazer falhar { $their_contract }.
alone-game-must-bag = Nenhuma licitação sensata passa isso, mas, já com { $count } sacos, umas vazas a mais custavam { $cost }.
alone-game-nil-reaches = Com um nil, { $whose ->
    [ours] ficas
   *[theirs] { $who } fica
    } com { $total }, o que chega para a meta.

## Stories

alone-heading-plans = O teu plano.
alone-verdict-won = Foste quem mais pontuou nesta mão: { $scores }.
alone-verdict-lost = Os pontos desta mão: { $scores }.
alone-verdict-level = Empataste no melhor resultado da mão: { $scores }.
alone-verdict-game = O jogo ficou para { $whose ->
    [ours] ti
   *[theirs] { $who }
    }.
alone-verdict-both-made = Todos cumpriram o contrato.
alone-verdict-set = { $its_contract }, de { $count }, falhou.
alone-verdict-bags = { $whose ->
    [ours] Pagaste
   *[theirs] { $who } pagou
    } a penalização dos sacos.
alone-story-contracts = Ao todo, pediam { $total } das { $count } vazas.
alone-story-nil = { $seat_is ->
    [you] O teu nil
   *[other] O nil de { $seat }
    } valia ou custava { $points }, sem ninguém para o proteger.
alone-story-better =
    .contract = Para o teu contrato, era melhor { $better }.
    .set = Para fazer falhar um rival, era melhor { $better }.
alone-beat-contract-safe = Com { $its_contract } feito, havia tempo para atacar o nil.
alone-upshot-made = completou { $its_contract }, de { $count }
alone-beat-set = { $its_contract } falhou aqui: { $count ->
    [one] faltava uma vaza
   *[other] faltavam { $count } vazas
    }, e { $left ->
    [0] já não havia nenhuma
    [one] só havia mais uma
   *[other] só havia mais { $left }
    }.
alone-beat-penalty = Foi o saco número { $limit } para { $whose ->
    [ours] ti
   *[theirs] { $who }
    }, e custou { $cost }.
alone-beat-led-to-set = Foi aqui que { $its_contract } se complicou: era preciso ganhar { $count } das { $left } vazas que restavam.
alone-beat-gained =
    .their-nil = Depois desta vaza, o nil de um rival ficou mais tremido.
    .contract = Depois desta vaza, o teu contrato ficou bem mais seguro.
    .set = Depois desta vaza, o contrato de um rival ficou mais tremido.
    .bags = Esta vaza melhorou as tuas contas com a penalização dos sacos.
alone-beat-lost =
    .their-nil = Depois desta vaza, o nil de um rival ficou bem mais seguro.
    .contract = Depois desta vaza, o teu contrato ficou mais tremido.
    .set = Depois desta vaza, ficou mais difícil fazer falhar alguém.
    .bags = Esta vaza piorou as tuas contas com a penalização dos sacos.
alone-span-needs = Com { $left } por jogar, ainda precisavas de { $ours }, e { $them } de { $theirs }.
alone-score-made = { $whose ->
    [ours] Licitaste { $contract } e fizeste
   *[theirs] { $who } licitou { $contract } e fez
    } { $count }, o que dá { $phrases }.
alone-score-set = { $whose ->
    [ours] Licitaste { $contract } e só fizeste
   *[theirs] { $who } licitou { $contract } e só fez
    } { $count }, o que dá { $phrases }.
alone-score-unbid = { $whose ->
    [ours] Fizeste
   *[theirs] { $who } fez
    } { $count }, o que dá { $phrases }.
alone-game-out-on-sets = Com { $count } { $count ->
    [one] contrato falhado
   *[other] contratos falhados
    }, { $whose ->
    [ours] ficas
   *[theirs] { $who } fica
    } de fora.
alone-game-over = Acaba assim o jogo, e { $whose ->
    [ours] ganhas tu
   *[theirs] ganha { $who }
    }: { $scores }.
alone-game-stands = Num jogo até { $total }, está assim: { $scores }.
alone-game-in-reach = Um contrato de { $count } { $whose ->
    [ours] leva-te
   *[theirs] leva { $who }
    } lá na próxima mão.
alone-game-bags = { $whose ->
    [ours] Ficas
   *[theirs] { $who } fica
    } com { $count } { $count ->
    [one] saco
   *[other] sacos
    }, e { $limit } custam { $cost }.
alone-game-bags-too = { $who } fica com { $count }.
alone-whole-over = { $whose ->
    [ours] Ganhaste
   *[theirs] { $who } ganhou
    } o jogo em { $count } { $count ->
    [one] mão
   *[other] mãos
    }: { $scores }.
alone-whole-so-far = Ao fim de { $count } { $count ->
    [one] mão
   *[other] mãos
    }: { $scores }.
