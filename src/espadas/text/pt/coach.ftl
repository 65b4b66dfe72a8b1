# Cards come with their article ("the king of hearts", "a dama de paus"). In Portuguese, keep them
# clear of pronouns and of prepositions that contract. $seat is a name of no known gender, or "you".
# A reason reads the same in a hint and in a note on anyone's move, so only `read-` and `cause-`
# sentences name people: $seat_is and $whose say if they are the reader.

## A hint's frame

advise-card = Joga { $move }
advise-bid = Licita { $move }
advise-look = Vê as cartas
bid-look = ver
looking = ver as cartas
a-bid-of = licitar { $bid }
or-last = { $others } ou { $last }
and-last = { $others } e { $last }
and-then = { $others }, e { $last }
hint = Dica
hint-thinking = A pensar…
hint-options = Outras jogadas
hint-all = Mostrar todas as jogadas
hint-move = Jogada
hint-win = Ganhar o jogo
hint-contract = Cumprir o contrato
hint-set = Rivais falham
hint-nil = Cumprir o nil
    .of = Nil de { $name } cumprido
hint-bags = Sacos
hint-overtricks = Vazas a mais
hint-played = a escolhida
hint-basis = Calculado experimentando cada opção em muitas distribuições compatíveis com o que se viu deste lugar. Jogadas muito próximas podem trocar de ordem por acaso.
note-bid = { $seat_is ->
    [you] Licitas { $bid }.
   *[other] { $seat } licita { $bid }.
    }
note-lead = { $seat_is ->
    [you] Sais com { $card }.
   *[other] { $seat } sai com { $card }.
    }
note-card = { $seat_is ->
    [you] Jogas { $card }.
   *[other] { $seat } joga { $card }.
    }
note-unseen = O registo não mostra essas cartas.
was-better = É melhor { $better }.
    .count = As cartas contam { $move }.
    .pass = É melhor passar { $move }.

## Reading the table

read-winning = { $seat_is ->
    [you] Estás a ganhar com { $card }.
   *[other] { $seat } está a ganhar com { $card }.
    }
read-nil-winning = { $seat_is ->
    [you] Estás de nil e a ganhar com { $card }.
   *[other] { $seat } está de nil e a ganhar com { $card }.
    }
read-nil-to-play = { $seat_is ->
    [you] Estás de nil e ainda vais jogar.
   *[other] { $seat } está de nil e ainda vai jogar.
    }
read-nil-safe = { $seat_is ->
    [you] O teu nil
   *[other] O nil de { $seat }
    } já está a salvo nesta vaza.
read-nil-lost = { $seat_is ->
    [you] O teu nil
   *[other] O nil de { $seat }
    } faz esta vaza, jogue-se o que se jogar.
read-which-nil = Aqui, o nil que conta é { $seat_is ->
    [you] o teu
   *[other] o de { $seat }
    }.
read-nil-has-room = { $seat_is ->
    [you] O teu nil
   *[other] O nil de { $seat }
    } não deve precisar de ajuda, com { $card } na mesa.
read-void = { $seat_is ->
    [you] Já mostraste que não tens { $suit }.
   *[other] { $seat } já mostrou que não tem { $suit }.
    }
read-none-out = Mais ninguém tem { $suit }.
read-void-likely = Como { $count ->
    [one] só resta uma carta
   *[other] só restam { $count } cartas
    } de { $suit } nas outras mãos, é bem possível que { $seat_is ->
    [you] não tenhas
   *[other] { $seat } não tenha
    } nenhuma.
read-void-by-discard = { $seat_is ->
    [you] Descartaste { $suit }, e é provável que já não tenhas
   *[other] { $seat } descartou { $suit }, e é provável que já não tenha
    } mais.
read-void-by-drop = { $seat_is ->
    [you] Deixaste cair { $card } sob { $against }, e é provável que já não tenhas
   *[other] { $seat } deixou cair { $card } sob { $against }, e é provável que já não tenha
    } { $suit }.
read-void-by-nil = Um nil larga a carta mais alta quando pode, por isso { $card } sob { $against } sugere que { $seat_is ->
    [you] já não tens
   *[other] { $seat } já não tem
    } { $suit }.
read-spades = { $count ->
    [0] Já não há espadas por sair.
    [one] Falta sair uma espada.
   *[other] Faltam sair { $count } espadas.
    }
read-spades-with = { $seat_is ->
    [you] Tens
   *[other] { $seat } tem
    } de certeza { $count ->
    [one] a única espada que falta sair.
   *[other] as { $count } espadas que faltam sair.
    }
read-long-spades = { $seat_is ->
    [you] Licitaste { $count } e fizeste { $taken }, por isso deves
   *[other] { $seat } licitou { $count } e fez { $taken }, por isso deve
    } ser quem tem mais espadas.
read-holds = { $seat_is ->
    [you] Tens
   *[other] { $seat } tem
    } de certeza { $card }, porque os outros já não servem o naipe.
read-holds-by-bid = { $seat_is ->
    [you] Licitaste { $count }, e é provável que tenhas
   *[other] { $seat } licitou { $count }, e é provável que tenha
    } { $card }.
read-holds-by-duck = { $other_is ->
    [you] Deixaste
   *[other] { $other } deixou
    } passar uma vaza neste naipe, por isso é provável que { $seat_is ->
    [you] tenhas
   *[other] { $seat } tenha
    } { $card }.
read-went-over = Há pouco, { $seat_is ->
    [you] o teu nil
   *[other] o nil de { $seat }
    } bateu { $card }: não deve ter nada mais baixo.
read-no-cover = { $seat_is ->
    [you] Não tens
   *[other] { $seat } não tem
    } { $suit } nem espadas.

## Where little hangs on it

why-only-card = Não há outra carta que se possa jogar.
why-equal-cards = { $cards } valem o mesmo: entre elas não há nenhuma carta que ainda conte.
why-equal-after = Saídas as cartas desta vaza, não fica nada entre { $cards }, por isso tanto faz qual se guarda.
why-only-bid = As regras não permitem outra licitação.
why-little = Aqui, não deve fazer grande diferença.
why-level = Aqui, { $foil } dava quase o mesmo.
why-unsettled = Aqui não há regra prática que aponte para uma carta.
why-no-winner-to-lead = Sem carta ganhadora para bater fora das espadas, de uma maneira ou de outra há que entregar a saída.
why-lead-a-loser = Esta carta dificilmente fazia vaza, por isso sair com ela custa pouco.
why-lead-to-drive = Se ninguém cortar, esta saída ganha ou faz sair uma carta mais alta, o que deixa as outras cartas de { $suit } mais perto de ganhar.
why-close-call = Aqui o ganho é pequeno.
why-trick-in-hand = O contrato deve cumprir-se de qualquer maneira, mas o mais simples é fazer já a vaza.
why-more-usual = Aqui pode não render mais, mas o mais habitual é jogar { $better }.
why-may-be-better = Não é certo, mas { $better } parece melhor.
why-same-score = A ordem já não conta: vá primeiro a carta que for, a pontuação deve ser a mesma.
why-out-of-trumps = Com { $count ->
    [one] uma espada
   *[other] { $count } espadas
    } por sair e nenhuma na mão, estas cartas já não devem fazer vaza, e pode ir qualquer uma. É a contar os trunfos que isso se sabe.
why-same-for-hand = A ordem já pouco conta: vá primeiro a que for, { $count ->
    [0] estas cartas devem acabar todas batidas, cortadas ou descartadas, sem fazer vaza.
    [one] estas cartas devem fazer só mais uma vaza.
   *[other] estas cartas devem fazer mais { $count } vazas.
    }
why-only-trumps-win = { $count ->
    [one] Há aqui uma espada que faz
   *[other] Há aqui { $count } espadas que fazem
    } vaza em qualquer altura. O resto não deve fazer nenhuma, por isso a ordem pouco conta.
why-game-is-won = Jogue-se o que se jogar, esta mão deve dar a vitória no jogo, por isso a carta pouco importa.
why-game-is-lost = Jogue-se o que se jogar, o jogo deve ficar perdido nesta mão, por isso a carta pouco importa.
why-only-bags = Os contratos estão decididos e não há nenhum nil de pé: só restam os sacos, e isto pouco os muda.
why-both-safe = Os dois contratos parecem seguros, jogue-se o que se jogar, por isso pouco depende disto.

## Playing a nil

why-nil-leads-low = Quem sai de nil quer que lhe batam a carta, e { $count ->
    [0] não há nenhuma mais baixa por sair.
    [one] só há uma mais baixa por sair.
   *[other] só há { $count } mais baixas por sair.
    }
why-nil-leads-short = Sair do naipe curto esgota-o depressa, e depois as vazas de { $suit } servem para descartar as cartas perigosas.
why-nil-leads-middle = Com { $count } mais altas por sair, uma carta média deve ser batida agora, e as mais baixas ficam para vazas mais difíceis.
why-nil-hopes = Nenhuma carta fica por baixo, e a mais baixa é a que dá mais hipóteses de alguém a bater.
why-nil-is-caught = Todas as cartas que se podem jogar batem { $against }: o nil está perdido, e daqui em diante joga-se para a parceria.
why-nil-trusts = O parceiro ainda vai jogar e deve poder cobrir: é altura de largar uma carta mais alta e guardar { $foil }.
why-nil-sheds = Uma carta mais alta passa agora sem perigo sob { $against }, e { $foil } fica para uma vaza mais difícil.
why-nil-underruffs = É com uma espada que um nil mais facilmente tem de ganhar, por isso esta vai já, enquanto { $against } a tapa.
why-nil-discards = O descarte serve para largar uma carta perigosa. Com { $count ->
    [one] uma carta mais baixa
   *[other] { $count } cartas mais baixas
    } por sair, esta arrisca-se mais do que { $foil } a ter de ganhar depois.
why-nil-unguarded = Esta carta é mais perigosa do que { $foil }: tem menos cartas baixas a escondê-la, e o descarte tira-a da mão.
why-nil-voids = Este descarte encurta o naipe de { $suit }. Quando acabar, cada saída nesse naipe deixa descartar uma carta perigosa.
why-nil-ducks = Esta carta não bate { $against }, ao passo que { $foil } ficava a ganhar.
why-nil-never-ruffs = Um nil sem o naipe de saída não tem de cortar: um descarte perde de certeza, e { $foil } podia ganhar.

## Covering a nil

why-cover-rescues = Jogar por cima tira a vaza ao nil.
why-cover-ahead = Quanto mais alta ficar a vaza, mais cartas do nil cabem por baixo.
why-cover-ruffs = Depois de um corte, o nil pode largar sem perigo a sua carta mais alta do naipe.
why-cover-by-lead = Quanto mais alta a saída, mais cartas do nil cabem por baixo, e mais alta é a que ele pode largar.
why-cover-keeps-lead = Uma carta que manda protege o nil e deve manter a saída. Com { $foil }, um adversário podia ganhar e sair baixo contra ele.
why-cover-spades = Um nil não pode descartar espadas sem cortar, e uma espada alta deixa-o largar uma por baixo.
why-cover-by-void = Uma saída num naipe que o nil não tem é segura para ele, e deixa-o descartar uma carta perigosa.
why-cover-takes-lead = Nesta vaza o nil não precisa de proteção, mas ganhá-la impede os adversários de saírem baixo a seguir.
why-cover-keeps = A proteção não se desperdiça: { $foil } fica para uma vaza em que o nil precise mais.
why-cover-cheaply = Nesta vaza a carta mais baixa faz o mesmo pelo nil, e guarda-se { $foil } para o proteger mais tarde.
why-cover-waits = Por isso aqui a proteção era um desperdício, e { $foil } fica para uma vaza em que o nil precise.
why-cover-keeps-spades = Assim guarda-se { $foil }, para cobrir uma espada que o nil tenha de jogar.
why-cover-keeps-ruff = Assim guarda-se { $foil }, para cortar se o nil alguma vez ficar a ganhar uma vaza.
why-cover-voids = Ficar sem { $suit } permite cortar, se o nil alguma vez ficar a ganhar nesse naipe.

## Sinking a nil

why-leave-nil = Ficar por baixo deixa-o a ganhar, enquanto { $foil } o salvava.
why-cover-is-to-come = O parceiro do nil ainda vai jogar e, com { $foil }, o mais certo era protegê-lo. Ficar por baixo pouco adianta, e esta carta pode ganhar a vaza.
why-cover-would-ruff = Sair com { $foil } deixava o parceiro do nil cortar, o que protege o nil, tenha ele o que tiver.
why-nil-stuck = Nenhuma destas cartas a bate, e ainda bem: a vaza continua com o nil.
why-stay-under = Quanto mais baixa ficar a vaza, mais custa passar por baixo: { $foil } dava espaço ao nil.
why-lead-low = Uma saída baixa deixa pouco onde o nil se esconda: { $count ->
    [0] não há cartas mais baixas por sair.
    [one] só há uma carta mais baixa por sair.
   *[other] há { $count } cartas mais baixas por sair.
    }
why-lead-untried = O nil ainda não jogou { $suit }, por isso as cartas altas que tiver nesse naipe continuam na mão.
why-lead-middle = Uma saída média gasta uma das cartas baixas do nil, e guarda as mais baixas para quando elas acabarem.
why-try-this-suit = Não é uma carta baixa, mas se o nil tiver poucas de { $suit }, e todas mais altas, tem de jogar por cima.
why-likelier-suit = Pelo que o nil já jogou, é mais fácil apanhá-lo em { $suit } do que com { $foil }: pode só ter lá cartas mais altas.
why-lead-lower = Como { $foil } manda no naipe, não apanha o nil, que aproveitava para largar uma alta por baixo.
why-lead-beneath = Se o nil tiver { $missing }, larga essa carta sem perigo sob { $foil }, mas pode ter de a jogar por cima desta.
why-weak-suit = O ponto fraco do nil é, portanto, o naipe de { $suit }, e vale a pena insistir nele.
why-lead-past-cover = Neste naipe o nil não tem proteção, e tem de se safar sozinho.
why-strip-trumps = Sair de espadas tira ao parceiro do nil os trunfos com que o podia salvar.
why-no-free-discard = Sair com { $foil } deixava o nil descartar de graça uma carta perigosa.
why-no-shelter = Cortar com { $foil } deixava o nil largar uma espada por baixo, sem perigo.
why-win-to-attack = Ganhar esta vaza serve para ficar com a saída, e jogar uma carta que o nil pode ter de bater, como { $kept }.
why-lead-for-attack = Esta carta dá à parceria mais hipóteses de ficar com a saída do que { $foil }, e é quem escolhe o naipe que apanha um nil.
why-keep-low = São as cartas baixas que apanham um nil, e vale a pena guardar { $foil } para isso.
why-dump-high = Esta carta é alta demais para apanhar o nil: vai já, e guarda-se { $foil } para tentar apanhá-lo.
why-unblock = Sem cartas mais baixas de { $suit }, era preciso jogar alto nesse naipe, o que abrigava o nil. O descarte desbloqueia o naipe.
why-dump-idle = Por isso esta carta não incomoda o nil. Vai ela, e fica { $foil }, num naipe que o nil ainda pode ter de servir.

## Winning tricks

why-win-last = Já não joga nenhum adversário, por isso bater { $against } ganha a vaza de certeza, e { $foil } entregava-a.
why-win-with-master = Já não há por sair carta mais alta neste naipe, e { $foil } podia entregar a vaza.
why-capture = A melhor carta do naipe deve gastar-se a apanhar uma figura: esta bate { $against }, que com { $foil } ficava a ganhar.
why-capture-and-promote = Esta carta apanha { $against }, que com { $foil } ficava a ganhar, e deixa { $kept } a mandar no naipe.
why-win-before-ruffs = Esta carta manda em { $suit } e, como só { $count ->
    [one] resta uma
   *[other] restam { $count }
    } nas outras mãos, é provável que seja cortada se esperar pela volta seguinte.
why-third-high = O terceiro a jogar joga alto: com { $foil }, o último podia ficar com a vaza por pouco.
why-try-to-win = Com { $count ->
    [one] uma só carta mais alta
   *[other] { $count } cartas mais altas
    } por sair, há mais hipóteses de ganhar a vaza do que com { $foil }.
why-cover-from-a-run = Tendo ainda { $kept }, que vale o mesmo, subir não custa nada: esta carta ganha, ou faz sair uma mais alta e deixa a outra mais perto de ganhar.
why-force-out = Jogar mais alto do que { $foil } ou ganha a vaza para a parceria, ou custa aos adversários uma carta melhor.
why-short-honour = Com { $count } cartas mais altas por sair e sem guardas que cheguem, esta carta não pode esperar que elas saiam. Tenta já a vaza, ou pelo menos faz gastar uma delas.
why-cover-for-free = Esta carta bate { $against }, e { $foil } não. Depois desta vaza as duas valem o mesmo, por isso subir não custa nada.
why-take-the-lead = Passar por cima do parceiro dá a saída, a tempo de fazer { $kept }.
why-win-cheaply = Esta carta bate { $against } tão bem como { $foil }, que fica para outra vaza.
why-try-cheaply = Bater { $against } por pouco pode chegar, e { $foil } fica para fazer outra vaza.
why-raise-cheaply = A carta do parceiro pode não chegar, mas talvez baste subir um pouco, e { $foil } fica para fazer outra vaza.
why-over-partner = Passar por cima do parceiro não acrescenta nada a esta vaza, por isso não é aqui que se gasta { $foil }.
why-finesse = É uma passagem: se ninguém cortar, só perde se { $missing } estiver com quem joga a seguir. E ainda sobra { $kept }.
why-trump-finesse = É uma passagem: só perde se { $missing } estiver com quem joga a seguir. E ainda sobra { $kept }.
why-second-low = O parceiro é o último a jogar e pode ganhar esta, por isso vai uma carta baixa, e poupa-se { $foil } para outra vaza.
why-partner-has-it = Passar por cima do parceiro gastava { $foil } numa vaza que já é da parceria.
why-partners-may-do = A carta do parceiro chega para ganhar ou para fazer sair uma mais alta, por isso { $foil } fica para outra vaza.
why-partners-is-as-good = O que bater a carta do parceiro também batia { $foil }, por isso não adianta passar por cima, e essa carta fica para outra vaza.
why-no-need-to-ruff = { $how ->
    [always] Cortar a vaza do parceiro desperdiçava { $foil }, que pode ganhar outra.
   *[often] O parceiro pode ganhar esta sem ajuda, por isso guarda-se { $foil } para ganhar outra.
    }
why-leave-to-partner = O parceiro ainda vai jogar e pode ganhar esta, por isso poupa-se { $foil } para outra vaza.
why-cannot-win = Nenhuma carta que se possa jogar bate { $against }, por isso vai uma baixa, e { $foil } fica para uma vaza que possa ganhar.
why-keep-higher = Nenhuma carta que se possa jogar bate { $against }, e nesse caso o costume é jogar a mais baixa, e não { $foil }.
why-promote = Vai uma carta mais baixa sob { $against }, e depois já nenhuma carta do naipe por sair bate { $foil }.
why-low-anyway = Se é para não bater { $against }, que seja com uma carta mais baixa, e { $foil } fica para depois.
why-under-partner = O parceiro está a ganhar com { $against }, por isso vai uma carta mais baixa, e { $foil } fica para depois.
why-hold-master = Guardar { $foil }, que manda no naipe, deixa essa carta para uma vaza em que faça mais falta.
why-hold-honour = Com uma carta mais alta por sair, { $foil } podia perder-se agora. Se esperar, ainda pode ganhar.
why-would-be-ruffed = Por isso { $foil } arriscava um corte, e mais vale esperar.
why-keep-master = Descarta-se uma carta que os outros batem, para guardar { $foil }, que manda no seu naipe.
why-throw-a-loser = Com { $count } cartas mais altas por sair, esta tem menos hipóteses de fazer vaza do que { $foil }.
why-keep-a-guard = Assim { $foil } continua de guarda: sem cartas baixas para dar, { $kept } caía sob uma mais alta.

## Trumps

why-ruff = Sem cartas do naipe, um trunfo bate { $against }. Um descarte, como { $foil }, { $how ->
    [always] deixava
   *[often] podia deixar
    } fugir a vaza.
why-overruff = Um trunfo mais alto recorta e bate { $against }, coisa que { $foil } não fazia.
why-only-trumps = Só com espadas na mão, é preciso cortar a vaza do parceiro, por isso vai uma baixa e guarda-se { $foil }.
why-ruff-cheaply = Um trunfo mais baixo chega para bater { $against }, e { $foil } fica para ganhar outra vaza.
why-ruff-low = Como podem recortar, arrisca-se o trunfo mais barato: para o bater têm de gastar um mais alto, e { $foil } fica.
why-ruff-low-first = Sem trunfos mais altos por sair, { $foil } ganha quando for preciso. Um mais pequeno tem agora a melhor ocasião, a cortar.
why-ruff-partners = A carta do parceiro ainda pode ser batida, e o corte segura melhor a vaza do que { $foil }.
why-ruff-higher = Um corte mais alto torna o recorte mais caro: com { $foil }, chegava-lhes um trunfo mais pequeno.
why-ruff-high = Por isso é preciso cortar alto: com { $foil }, podiam recortar.
why-would-be-overruffed = Por isso, cortar com { $foil } dava-lhes hipótese de recortar, e mais vale guardar o trunfo.
why-ruff-to-force = Mesmo assim vale a pena cortar: ou ganha a vaza, ou faz sair um trunfo mais alto. Um descarte entregava-a de graça.
why-save-the-trump = Cortar aqui pouco adianta: { $foil } vale mais numa vaza mais adiante.
why-trump-can-wait = Sem trunfos mais altos por sair, { $foil } ganha quando for preciso, e pode ir primeiro uma carta fraca.
why-no-underruff = Cortar por baixo só desperdiçava { $foil }, por isso descarta-se outro naipe.
why-make-a-void = { $count ->
    [0] Fica-se sem { $suit }, e a próxima saída nesse naipe já se pode cortar.
    [one] Fica só uma carta de { $suit }, e falta pouco para poder cortar.
   *[other] Ficam poucas de { $suit }.
    }
why-run-trumps = Os adversários não têm nenhuma: este trunfo ganha, mantém a saída e obriga-os a descartar.
why-draw-trumps = Nenhuma delas bate esta, e cada trunfo que arranca é menos um para cortar.
why-top-trump-first = Nenhuma bate esta, que pode fazer cair um trunfo capaz de bater { $foil }.
why-low-trump-first = Vai primeiro um trunfo baixo, porque { $foil } faz sempre vaza. Guardada, essa carta domina as figuras deles, e deixa que as do parceiro também façam vaza.
why-draw-for = Destrunfar primeiro, com um trunfo que manda, torna menos provável que cortem { $kept }.
why-thin-trumps = Sair de espadas pode tirar duas aos adversários de uma vez. Se ficarem, cada uma pode fazer uma vaza de corte.
why-pull-a-trump = Se um adversário as tiver, sair de espadas tira-lhe uma antes que corte.
why-trumps-to-partner = Quando o parceiro tem o comprimento, sair de espadas ajuda: tira os trunfos aos adversários, e os dele ficam a ganhar.
why-keep-trumps = Sair com { $foil } gastava um trunfo que rende mais a cortar, ou à espera de que outros saiam de espadas.
why-keep-top-trumps = Não há pressa em sair com { $foil }: um trunfo que manda ganha sempre, e guardado serve para cortar ou recuperar a saída.
why-avoid-a-ruff = Sair com { $foil } deixava-os ganhar com um trunfo pequeno, ou descartar uma carta fraca.
why-ruff-and-discard = Mais ninguém tem { $suit }, e sair com { $foil } deixava um adversário cortar e o outro descartar uma carta fraca.
why-force-a-trump = Sair nesse naipe só entrega uma carta fraca, e pode custar-lhes um trunfo.
why-make-them-ruff = Jogar por cima obriga esse adversário a gastar um trunfo para ganhar, ou então a perder a vaza.

## Leads

why-cash = Esta carta manda em { $suit }, e quanto mais esperar, mais se arrisca a ser cortada.
why-cash-and-void = Esta carta manda, e é a única de { $suit }: depois de a fazer, a próxima saída nesse naipe já se pode cortar.
why-cash-anyway = Esta carta manda no naipe: ou ganha, ou custa-lhes um trunfo.
why-run-winners = Esta carta manda no naipe, e nenhum adversário a vai cortar.
why-lead-to-ruff = Sair nesse naipe dá ao parceiro a hipótese de cortar.
why-cash-for-a-ruff = O parceiro pode descartar uma carta fraca nesta, que manda, e ainda cortar o naipe mais tarde.
why-lead-to-overruff = O adversário seguinte pode cortar este naipe, mas o parceiro joga depois, e pode recortar.
why-lead-to-partner = Sair nesse naipe deixa o parceiro ganhar com essa carta.
why-lead-from-a-run = Sair de cartas seguidas arrisca pouco: se uma mais alta levar esta, { $kept } fica mais perto de ganhar.
why-knock-out = Esta carta obriga { $missing } a sair, e depois { $kept } fica a mandar no naipe.
why-long-suit = Cada volta de { $suit } ajuda a apurar o naipe comprido, e { $kept } serve de entrada para o fazer depois.
why-lead-long = Tantas cartas de { $suit } não podem ganhar todas, por isso sair por aí custa pouco: faz sair as mais altas, ou obriga alguém a gastar um trunfo.
why-keep-tenace = Com { $missing } por sair, { $kept } rende mais se for outro a sair de { $suit }, por isso mais vale não mexer nesse naipe.
why-throw-in = Sair com { $foil } era mexer em { $suit }. Assim passa-se a saída a um adversário, que pode ter de jogar esse naipe e deixar { $kept } fazer vaza.
why-lead-under = Se saísse já, { $foil } podia cair sob uma mais alta. Saindo antes uma baixa, ainda pode ganhar noutra volta.
why-safe-lead = Sem cartas boas de { $suit } para expor, esta saída arrisca pouco, e as melhores esperam pela sua vaza.
why-lone-loser = Sair com a única carta de { $suit } não mexe nos outros naipes, e permite cortar { $suit } depois.
why-wait = Sem cartas que mandem fora das espadas, sai-se com uma que dificilmente ia fazer vaza.

## Bags

why-duck = Não bater { $against } deixa passar a vaza, que { $foil } podia ganhar.
why-no-ruff = Ninguém é obrigado a cortar: um descarte deixa passar a vaza, que { $foil } podia ganhar.
why-top-trump-later = Vai agora uma carta mais pequena, porque { $foil }, o trunfo mais alto, faz sempre vaza. Se ficar, pode calhar numa que a parceria já ia ganhar.
why-unload = Esta carta agora perde sem fazer mal. Se ficasse, era mais capaz de ganhar uma vaza a mais do que { $foil }.
why-shed-spade = Uma espada que pode perder agora deve sair já: guardada até ao fim, pode ter de ganhar. Fica antes { $foil }.
why-win-if-must = É mais fácil alguém bater esta carta do que { $foil }.
why-double-up = Esta vaza já deve ser da parceria, por isso vai nela uma carta que podia ganhar outra, e { $foil } fica para perder uma.
why-win-high = Já que é para ganhar esta vaza, gasta-se a carta alta, que depois podia ganhar outra sem se querer, e fica { $foil } para perder uma.
why-win-to-exit = Deixar passar com { $foil } deixava na mão uma carta que manda. Ganhar já dá a saída, para a entregar com uma carta perdente, como { $kept }.
why-ruff-to-unload = Este trunfo é capaz de acabar por ganhar uma vaza. Gasto numa que já podia calhar à parceria, não ganha outra.
why-exit = Com { $count ->
    [one] uma carta mais alta
   *[other] { $count } cartas mais altas
    } por sair, esta saída perde a vaza mais facilmente do que { $foil }.
why-exit-to-ruff = Sair nesse naipe oferece-lhes um corte, e assim perde-se uma vaza e passa-se a saída.
why-exit-to-few = Com só { $count } de { $suit } por sair, um adversário pode cortar. Sai enquanto ainda têm trunfos, para não fazer um saco depois.
why-lead-high-loser = Por agora, esta carta ainda pode ser batida. Quando já não houver { $count ->
    [one] a carta mais alta
   *[other] as cartas mais altas
    }, podia ganhar uma vaza a mais.
why-lead-high-spade = Esta espada sai enquanto ainda há { $count ->
    [one] uma mais alta
   *[other] outras mais altas
    } para a bater. Mais tarde pode ter de ganhar.
why-spend-trumps = Um trunfo que saia agora ainda pode perder para um mais alto. Guardado até ao fim, era capaz de ter de ganhar.
why-cash-then-exit = É difícil perder com esta carta. Fazê-la já guarda { $foil } para passar a saída.

## What another card gives up

why-risks-nil = Com { $foil }, { $how ->
    [always] o nil faz
   *[often] é mais fácil o nil fazer
    } já esta vaza.
why-leads-into-nil = { $count ->
    [0] Sem nenhuma carta mais baixa
   *[other] Com uma só carta mais baixa
    } por sair nesse naipe, { $foil } podia deixar o nil sem nada para jogar por baixo.
why-frees-nil = Com { $foil }, { $how ->
    [always] o nil escapa
   *[often] é mais fácil o nil escapar
    } nesta vaza.
why-lets-shed = Com { $foil }, o nil podia largar sem perigo uma carta mais alta.
why-risks-trick = Com { $foil } nem se disputa esta vaza, e é mais fácil os adversários ficarem com ela.
why-risks-beaten = Com { $count ->
    [one] uma carta mais alta
   *[other] { $count } cartas mais altas
    } por sair, { $foil } perdia esta vaza mais facilmente.
why-risks-ruff = { $count ->
    [0] Sem { $suit } nas outras mãos
    [one] Com uma só carta de { $suit } nas outras mãos
   *[other] Com só { $count } cartas de { $suit } nas outras mãos
    }, era mais provável cortarem { $foil }.
why-takes-a-bag = Com { $foil }, { $how ->
    [always] a parceria ganha esta vaza
   *[often] é mais provável que a parceria ganhe esta vaza
    }, e uma vaza que não faz falta acaba por ser um saco.
why-loses-the-lead = Com { $foil }, é mais fácil um adversário ganhar a vaza, e depois sair baixo contra o nil.
why-keep-the-higher = Jogar { $foil } gastava uma carta mais alta, que pode render mais depois.
why-loses-anyway = Jogar { $foil } também não ganhava esta vaza. Vai uma mais baixa, à espera de que as maiores saiam.
why-wait-for-higher = Com { $count ->
    [one] uma carta mais alta
   *[other] { $count } cartas mais altas
    } por sair, jogar já { $foil } era provavelmente um desperdício. Vai uma mais baixa, à espera de que as maiores saiam.
why-keep-the-lower = Vai já a carta mais alta, e { $foil } fica para perder uma vaza mais tarde.
why-keep-the-bait = Vai já a carta mais alta, e { $foil } fica para mais tarde sair contra o nil, ou jogar por baixo dele.
why-on-balance = Nenhuma regra simples o explica, mas resulta melhor do que { $foil }.

## What becomes of a card or a suit, where no rule of thumb explains a gap

why-fate-ruff = Esta carta deixa mais ocasiões de cortar do que { $foil }.
why-fate-partner-ruffs = Esta carta dá ao parceiro mais ocasiões de cortar do que { $foil }.
why-fate-they-ruff = Jogar { $foil } dá aos adversários mais ocasiões de cortar.
why-fate-card-wins = É agora que esta carta tem mais hipóteses de fazer vaza. Se for primeiro { $foil }, esta ganha menos vezes.
why-fate-foil-wins = Jogar já { $foil } é muitas vezes um desperdício. Se ficar na mão, tem mais hipóteses de fazer vaza.
why-fate-guard-wins = Jogar { $foil } enfraquecia o naipe: com essa carta na mão, { $kept } faz vaza mais vezes.
why-fate-other-wins = A vaza em causa vem mais tarde: assim, { $kept } ganha mais vezes do que se agora se jogasse { $foil }.
why-fate-card-loses = O perigo é esta carta, e agora é a melhor altura para a perder. Se for primeiro { $foil }, esta acaba mais vezes por fazer vaza.
why-fate-foil-loses = Se for já, { $foil } ganha a vaza demasiadas vezes. Mais tarde, é mais fácil que essa carta perca.
why-fate-guard-loses = Guardar { $foil } deixa uma carta baixa para fugir à vaza. Sem ela, é mais fácil { $kept } ter de ganhar.
why-fate-other-loses = O perigo é { $kept }, que acaba mais vezes por fazer vaza se agora se jogar { $foil }.
why-fate-partners-suit = O parceiro deve ter jogo em { $suit }, e faz mais vazas aí com esta saída do que com { $foil }.
why-fate-spares-partner = Sair com { $foil } custava muitas vezes uma vaza ao parceiro em { $suit }: as cartas dele rendem mais se não se mexer no naipe.
why-fate-partner-wins = O ganho está na mão do parceiro, que assim faz mais vazas em { $suit } do que se agora se jogasse { $foil }.
why-fate-partner-loses = É o parceiro que se arrisca a fazer vazas a mais, em { $suit }, e isso acontece mais vezes com { $foil }.
why-fate-nil-ours = O nil corre perigo em { $suit }: com { $foil }, é apanhado mais vezes nesse naipe.
why-fate-nil-theirs = É em { $suit } que se pode apanhar o nil, e com { $foil } isso acontece menos vezes.
why-fate-too-soon = É em { $suit } que o nil mais facilmente cai, mas ainda é cedo para { $foil }: essa carta rende mais quando o nil tiver menos proteção e menos cartas baixas.
why-fate-too-high = É em { $suit } que o nil mais facilmente cai, e sair com { $foil } deixava-o largar a mais alta. Por isso esse naipe fica para depois.

## The stake, with its sum

cause-nil = Basta uma vaza para { $seat_is ->
    [you] os teus +{ $points }
   *[other] os +{ $points } de { $seat }
    } passarem a −{ $points }.
cause-contract = { $whose ->
    [ours] Precisam
   *[theirs] Eles precisam
    } de { $count } das { $left } vazas que faltam.
cause-all = { $whose ->
    [ours] Precisam
   *[theirs] Eles precisam
    } { $count ->
    [one] da última vaza.
    [2] das duas vazas que faltam.
   *[other] de todas as { $count } vazas que faltam.
    }
cause-set = { $whose ->
    [ours] Eles precisam de { $count } das { $left } vazas que faltam: se vocês fizerem mais { $more }, eles falham o contrato.
   *[theirs] Vocês precisam de { $count } das { $left } vazas que faltam: se eles fizerem mais { $more }, falham vocês o contrato.
    }
cause-set-too = { $whose ->
    [ours] Vocês precisam de mais { $own } para o contrato e, se fizerem { $extra } além disso, eles falham o deles.
   *[theirs] Eles precisam de mais { $own } para o contrato e, se fizerem { $extra } além disso, vocês falham o vosso.
    }
cause-set-either = { $whose ->
    [ours] Vocês precisam de { $own } das { $left } vazas que faltam e eles de { $count }
   *[theirs] Eles precisam de { $own } das { $left } vazas que faltam e vocês de { $count }
    }: alguém vai falhar o contrato.
cause-set-by-one = { $whose ->
    [ours] Eles precisam de todas as vazas que faltam: basta vocês fazerem uma para eles falharem.
   *[theirs] Vocês precisam de todas as vazas que faltam: basta eles fazerem uma para falharem.
    }
aside-must-set = { $whose ->
    [ours] Eles chegam aos { $total } se fizerem { $count }, por isso vocês precisam
   *[theirs] Vocês chegam aos { $total } se fizerem { $count }, por isso eles precisam
    } de todas as vazas que possam fazer falhar esse contrato.
aside-nil = { $seat_is ->
    [you] O teu nil
   *[other] O nil de { $seat }
    } fica com quase as mesmas hipóteses.
aside-nil-too = Quanto { $seat_is ->
    [you] ao teu nil
   *[other] ao nil de { $seat }
    }, também resulta melhor do que { $foil }.
aside-nil-no-worse = Pouco aumenta o risco para { $seat_is ->
    [you] o teu nil
   *[other] o nil de { $seat }
    }.
aside-nil-waits = Isso pesa mais do que aquilo que { $foil } fazia quanto { $seat_is ->
    [you] ao teu nil
   *[other] ao nil de { $seat }
    }.
aside-contract-waits = Isso compensa algum risco para o contrato, que com { $foil } se cumpre mais vezes.
aside-bags-owed = Pode trazer a penalização dos sacos, mas, já com { $count }, quase todos esses { $cost } se pagavam mais cedo ou mais tarde.
aside-bags-wait = Mesmo com { $count } { $count ->
    [one] saco
   *[other] sacos
    }, aqui as vazas estão primeiro.
aside-sure = { $whose ->
    [ours] Vocês só precisam
   *[theirs] Eles só precisam
    } de mais { $count }, e as espadas que ficam garantem isso.
aside-likely = { $whose ->
    [ours] Vocês ainda precisam
   *[theirs] Eles ainda precisam
    } de { $count } das { $left } vazas que faltam, e assim conseguem-no em { $percent ->
    [100] todos os casos testados
   *[other] { $percent }% dos casos
    }.
aside-partner = { $whose ->
    [ours] Vocês precisam
   *[theirs] Eles precisam
    } de mais { $count }, com que o parceiro contou ao licitar: assim, o contrato cumpre-se em { $percent ->
    [100] todos os casos testados
   *[other] { $percent }% dos casos
    }.
aside-lost = { $whose ->
    [ours] O vosso contrato já falhou, por isso as vossas
   *[theirs] O contrato deles já falhou, por isso as suas
    } vazas não dão pontos.
aside-only-points = O jogo está praticamente decidido, e isto é só pelos pontos.
aside-all-but-lost = { $whose ->
    [ours] O vosso contrato
   *[theirs] O contrato deles
    } está quase perdido, jogue-se o que se jogar.
aside-set-forgone = O outro contrato falha em { $percent }% dos casos, e em { $rival_percent }% com { $foil }, mas isso traz mais sacos.
aside-no-set = { $whose ->
    [ours] É pouco provável que eles falhem o contrato.
   *[theirs] É pouco provável que vocês falhem o contrato.
    }
aside-only-a-set = Com o contrato já feito, uma vaza só interessa para tentar que o outro falhe.
aside-set-same = E isso não ajuda o outro lado a cumprir.
aside-bag-them = { $whose ->
    [ours] A ideia é deixar-lhes mais vazas do que licitaram.
   *[theirs] A ideia é deixar-vos mais vazas do que licitaram.
    }
cause-last-bag = Mais uma vaza { $limit ->
    [10] seria o décimo saco { $whose ->
        [ours] para vocês
       *[theirs] para eles
        }
   *[other] dava { $limit } sacos { $whose ->
        [ours] para vocês
       *[theirs] para eles
        }
    }, e custava { $cost }.
cause-bags-near = { $whose ->
    [ours] Vocês já têm
   *[theirs] Eles já têm
    } { $count } { $count ->
    [one] saco
   *[other] sacos
    }, e { $limit ->
    [10] o décimo custa
   *[other] chegar a { $limit } custa
    } { $cost }.
cause-bags-made = { $whose ->
    [ours] Vocês já não precisam de vazas, e cada uma que fizerem
   *[theirs] Eles já não precisam de vazas, e cada uma que fizerem
    } é um saco.
cause-bags-spare = Cada vaza além do { $whose ->
    [ours] vosso contrato
   *[theirs] contrato deles
    } é um saco, e { $limit } sacos custam { $cost }.
cause-game = Com { $ours } a { $theirs } { $whose ->
    [ours] no marcador
   *[theirs] para eles
    }, esta mão pode acabar o jogo.
odds-contract = O contrato cumpre-se em { $percent }% dos casos, e em { $rival_percent }% com { $foil }.
odds-set = Esse contrato falha em { $percent }% dos casos, e em { $rival_percent }% com { $foil }.
odds-nil = O nil cumpre-se em { $percent ->
    [100] todos os casos testados
   *[other] { $percent }% dos casos
    }, e em { $rival_percent }% com { $foil }.
odds-sunk = O nil falha em { $percent }% dos casos, e em { $rival_percent }% com { $foil }.
odds-game = Ganha o jogo em { $percent }% dos casos, contra { $rival_percent }% com { $foil }.
