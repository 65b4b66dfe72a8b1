# The coach, on what only other tables' games have.

## A count for partner, a side's contract, and going blind

advise-count = Diz { $move }
note-count = { $seat_is ->
    [you] Contas
   *[other] { $seat } conta
    } { $move }.
story-counted = { $seat_is ->
    [you] Contaste
   *[other] { $seat } contou
    } { $move }.
story-named = { $seat_is ->
    [you] Disseste
   *[other] { $seat } disse
    } o contrato: { $move }.
story-you-counted = As tuas cartas contavam { $bid }, e fizeram { $count }.
bid-tells-partner = O parceiro soma isto às cartas dele e diz o contrato, por isso conta-se só o que há: { $move }.
bid-adds-count = Somando { $seat_is ->
    [you] a tua contagem
   *[other] a contagem de { $seat }
    }, { $move }, a parceria tem { $count }.
bid-their-contract = { $whose ->
    [ours] Eles disseram
   *[theirs] Vocês disseram
    } { $count }, o que deixa { $left }.
bid-sets-count = Aqui perde-se o jogo com { $count } { $count ->
    [one] contrato falhado
   *[other] contratos falhados
    }, por isso mais vale não licitar uma vaza duvidosa.
bid-side-over = Em média os dois fazem { $figure } vazas, e { $bid } está ao alcance.
bid-side-under = Em média os dois fazem { $figure } vazas, e { $bid } deixa margem para uma má distribuição.
why-bid-look-contract = Sem ver as cartas, uma parceria só faz { $count } em cerca de { $percent }% dos casos, com { $points } em jogo.
why-bid-blind-contract = Sem ver as cartas, uma parceria faz { $count } em cerca de { $percent }% dos casos e, com este atraso, os { $points } valem o risco.
score-blind = Foi licitado às cegas, por isso cada vaza vale 20.

## Passing

advise-pass = Passa { $cards }
note-pass = { $seat_is ->
    [you] Passas
   *[other] { $seat } passa
    } { $move }.
note-face-down = { $seat } passa uma carta virada para baixo.
story-passed = { $seat_is ->
    [you] Passaste { $cards }, e recebeste
   *[other] { $seat } passou { $cards }, e recebeu
    } { $returned }.
nil-passes = Um nil podia passar { $cards } ao parceiro.
bid-gets-passed = O nil do parceiro vai passar as cartas mais altas para esta mão.
bid-nils-are-common = Com troca de cartas há muitos nils, e cada um deixa mais vazas para os outros.
pass-spade = Um nil não pode descartar espadas em segurança, por isso sai { $card }, que nas mãos do parceiro ajuda a proteger.
pass-danger = { $card } { $count ->
    [0] não tem nenhuma carta mais baixa
   *[other] só tem { $count } por baixo
    } para se esconder, e podia ter de ganhar.
pass-empties = Passar { $card } { $count ->
    [0] deixa o nil sem { $suit }, e
   *[other] ajuda a ficar sem { $suit }, e então
    } cada saída nesse naipe permite descartar um perigo.
pass-high = { $card } é a carta mais alta do naipe nesta mão, e serve mais ao parceiro do que a um nil.
pass-guard = O nil passou { $suit }, e pode ter mais altas: com { $card }, fica com uma para jogar por baixo.
pass-low = { $card } não serve para proteger, e dá ao nil uma carta para jogar por baixo.
pass-lowest = { $card } é a carta mais baixa do naipe nesta mão, e as mais altas fazem falta para proteger.
pass-to-ruff = Passar { $card } { $count ->
    [0] deixa esta mão sem { $suit }
   *[other] ajuda a ficar sem { $suit }
    }, para poder salvar o nil com um corte.
pass-on-balance = Nenhuma regra simples aponta para { $card }, mas a troca resulta tão bem como qualquer outra.

## Sets that end the game, and a round with no bids

cause-last-set = Com mais um contrato falhado, { $whose ->
    [ours] vocês
   *[theirs] eles
    } perdem o jogo.
plan-make-or-lose = { $whose ->
    [ours] Se falharem mais um contrato, perdem o jogo: antes de tudo, façam as vossas { $contract }.
   *[theirs] Se falharem mais um contrato, eles perdem o jogo, e vão jogar pelo seguro para fazer { $contract }.
    }
plan-set-and-win = { $whose ->
    [ours] Se eles falharem as { $rival }, o jogo é vosso: façam todas as vazas que puderem.
   *[theirs] Se vocês falharem as { $rival }, o jogo é deles, e vão lutar por todas as vazas.
    }
game-out-on-sets = { $whose ->
    [ours] Vocês
   *[theirs] Eles
    } já falharam { $count } { $count ->
    [one] contrato
   *[other] contratos
    }.
game-boston = Licitar e fazer todas as vazas ganha logo o jogo.
cause-unbid = Nesta mão não se licita, e cada vaza vale 10.
plan-unbid = Nesta mão não há licitações nem sacos: cada vaza vale 10, e quantas mais, melhor.
story-unbid = Nesta mão não se licitou, e cada vaza valia 10.
score-unbid = { $whose ->
    [ours] Vocês
   *[theirs] Eles
    } fizeram { $count }, o que dá { $phrases }.

## With no partner

plan-lone-nil = Não faças vazas: ninguém te protege, por isso larga as cartas altas sempre que possam perder.
why-take-from-rival = Assim a vaza não fica para { $seat_is ->
    [you] ti
   *[other] { $them }
    }, cujo contrato é o que mais convém ver falhar; com { $foil }, podia ficar.
why-rival-has-lost-it = Esta vaza já não conta para { $their_contract }, que é o que mais convém ver falhar, e ganhá-la com { $foil } não ajudava nisso.
cause-set-rival = { $their_contract } pede { $count } das { $left } vazas que faltam{ $more ->
    [1] , e falha se perder uma.
    [2] , e falha se perder duas.
   *[other] {"."}
    }
