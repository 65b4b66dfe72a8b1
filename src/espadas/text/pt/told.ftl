# A move that was made, as a review tells it. $who is "you" if the reader made it, and $whose is
# "yours" if the reader is the seat or side spoken of. A reason with no form here is told as in
# coach.ftl. The notes there on cards and names hold here too.

did-play = { $who ->
    [you] Jogaste
   *[other] { $name } jogou
}
did-lead = { $who ->
    [you] Saíste com
   *[other] { $name } saiu com
}
did-throw = { $who ->
    [you] Descartaste
   *[other] { $name } descartou
}
did-bid = { $who ->
    [you] Licitaste
   *[other] { $name } licitou
}

## No choice, or no reason

told-only-card = { $who ->
    [you] Tiveste
   *[other] { $name } teve
     } de jogar { $card }.
told-equal-cards = { did-play } { $card }, entre cartas que valiam o mesmo.
told-on-balance = { did-play } { $card }, que em média dá bom resultado.
told-no-purpose = { did-play } { $card }, sem um objetivo claro.
told-card-unseen = { did-play } { $rival }; o registo não mostra que outras cartas havia.
told-bid-unseen = { did-bid } { $bid }, com cartas que o registo não mostra.

## Leading

told-cash = { did-lead } { $card }, para fazer a vaza antes que a pudessem cortar.
told-cash-last-trumps = { did-lead } { $card }, vaza certa, porque mais ninguém tinha trunfo.
told-draw-trumps = { did-lead } { $card }, vaza certa, para destrunfar.
told-low-trump = { did-lead } { $card } para obrigar os outros a gastar trunfos, guardando { $against }.
told-thin-out-trumps = { did-lead } { $card }, para deixar menos trunfos para cortes.
told-knock-out = { did-lead } { $card } para fazer sair { $against }, a única carta mais alta.
told-lead-to-ruff = { did-lead } { $card } à procura de um corte do parceiro, que já não tinha { $suit }.
told-force-a-trump = { did-lead } { $card }: um adversário já não tinha { $suit } e só ganhava gastando um trunfo.
told-make-a-void = { did-play } { $card }, para ficar sem { $suit } e poder cortar.
told-lead-under = { did-lead } { $card }, guardando { $against } para a volta seguinte do naipe.
told-lead-waiting = { did-lead } { $card }, uma carta que fazia pouca falta.

## Playing to win

told-ruff = { did-play } { $card } para cortar, por não ter { $suit }.
told-overruff = { did-play } { $card } para recortar { $against }.
told-win-cheaply = { did-play } { $card }, a carta mais baixa que ganhava.
told-win-last = { did-play } { $card }, que ganhava de certeza, por jogar em último.
told-win-with-the-best = { did-play } { $card }, que ninguém batia nesse naipe.
told-third-hand-high = { did-play } { $card }: em terceiro joga-se alto.
told-try-cheaply = { did-play } { $card } a ver se chegava, guardando { $against }.
told-make-them-pay = { did-play } { $card } para cobrir { $against } e encarecer a vaza.
told-guard-partners-trick = { did-play } { $card }, não fosse a carta do parceiro ser batida.
told-cannot-help-overtaking = { did-play } { $card } por cima do parceiro, por não ter carta mais fraca.
told-take-the-lead = { did-play } { $card } por cima do parceiro, para ficar com a saída.

## Keeping cards

told-partner-has-it = { did-play } { $card }, porque o parceiro já estava a ganhar.
told-cannot-win = { did-play } { $card }, por não poder bater { $against }.
told-second-hand-low = { did-play } { $card }: em segundo joga-se baixo.
told-keep-the-lowest = { did-play } { $card }, guardando { $against } para perder uma vaza mais tarde.
told-hold-back = { did-play } { $card }, guardando { $against } para melhor altura.
told-no-need-to-ruff = { did-throw } { $card }: não era preciso cortar a vaza do parceiro.
told-save-the-trump = { did-throw } { $card }, em vez de gastar { $against } num corte.
told-keep-a-guard = { did-throw } { $card }, para não desproteger { $against }.
told-throw-a-loser = { did-throw } { $card }, que fazia pouca falta.

## Nils

told-nil-leads = { did-lead } { $card }, na esperança de que alguém tivesse de jogar por cima do nil.
told-nil-must-hope = { did-play } { $card }, sem nada que ficasse sob { $against }.
told-nil-takes-a-chance = { did-play } { $card }, um risco para o nil que poupava uma carta mais baixa.
told-nil-discards = { did-throw } { $card }, sem perigo para o nil.
told-nil-sheds = { did-play } { $card } sob { $against }, largando uma carta mais alta, como convém a um nil.
told-nil-ducks = { did-play } { $card }, para o nil ficar sob { $against }.
told-cover-by-void = { did-lead } { $card }, para o nil, que não tinha { $suit }, descartar uma carta perigosa.
told-cover-by-lead = { did-lead } { $card }, para proteger o nil com uma carta alta.
told-cover-overtakes = { did-play } { $card } para salvar o nil, que estava a ganhar.
told-cover-ahead = { did-play } { $card }, para dar ao nil mais espaço para ficar por baixo.
told-cover-keeps = { did-play } { $card }, guardando { $against } para proteger o nil mais tarde.
told-lead-low-at-nil = { did-lead } { $card }, uma carta baixa contra o nil.
told-leave-nil-winning = { did-play } { $card }, para deixar o nil a ganhar.
told-stay-under-nil = { did-play } { $card }, para manter a vaza baixa até à vez do nil.

## Bags and sets

told-take-to-set = { did-play } { $card }, arriscando um saco para fazer falhar a outra parceria.
told-hand-them-a-bag = { did-play } { $card }, para dar um saco à outra parceria.
told-duck-a-bag = { did-play } { $card }, para evitar um saco.
told-duck-early = { did-play } { $card }, deixando passar uma vaza para evitar sacos.
told-exit = { did-lead } { $card } para passar a saída, porque já não faltavam vazas.
told-exit-early = { did-lead } { $card }, oferecendo a vaza para evitar sacos.
told-double-up = { did-play } { $card } por cima do parceiro, para essa carta não ganhar um saco mais tarde.
told-unload = { did-play } { $card } enquanto perdia, porque mais tarde podia ganhar um saco.
told-unload-on-ours = { did-play } { $card } numa vaza já ganha, para largar uma carta alta.

## Bids

told-bid-on-cards = { did-bid } { $bid }, a contar com { $cards }{ $count ->
    [0] {""}
   *[other] , além de trunfos compridos ou de um naipe curto
     }.
told-bid-on-no-cards = { did-bid } { $bid }, { $count ->
    [0] sem nenhuma carta de confiança
   *[other] a contar com trunfos compridos ou com um naipe curto
     }.
told-bid-on-maybes = { did-bid } { $bid }, com alguma esperança em { $cards }.
told-bid-nil = { did-bid } nil, apesar de { $cards }.
told-bid-safe-nil = { did-bid } nil, com cartas baixas para ficar por baixo.
told-bid-blind = { did-bid } blind nil, antes de ver as cartas.
told-bid-forced = { did-bid } { $bid }.
told-count-sure = Com { $cards }, há { $count ->
    [one] 1 vaza certa
   *[other] { $count } vazas certas
     } em trunfo.
told-count-guarded = { $cards } { $length ->
    [one] deve
   *[other] devem
     } fazer { $count }, com trunfos mais baixos a proteger.
told-more-to-cover = Junta-se { $count }, porque proteger o nil do parceiro obriga a jogar alto.
told-nil-is-safe = Há cartas baixas em cada naipe, e os trunfos são pequenos.

## The odds

whose-contract = { $whose ->
    [yours] o vosso contrato
   *[other] o contrato deles
}
whose-nil = { $whose ->
    [yours] o teu nil
   *[other] o nil de { $seat }
}
told-odds-our-contract = { whose-contract } cumpre-se em { $figure_percent }% das vezes, contra { $rival_figure_percent }% com { $rival }.
told-odds-their-contract = { whose-contract } falha em { $figure_percent }% das vezes, contra { $rival_figure_percent }% com { $rival }.
told-odds-own-nil = { whose-nil } cumpre-se em { $figure_percent }% das vezes, contra { $rival_figure_percent }% com { $rival }.
told-odds-partner-nil = { told-odds-own-nil }
told-odds-their-nil = { whose-nil } falha em { $figure_percent }% das vezes, contra { $rival_figure_percent }% com { $rival }.
told-odds-our-bags = { $whose ->
    [yours] a vossa média de sacos
   *[other] a média de sacos deles
     } fica em { $figure }, contra { $rival_figure } com { $rival }.
told-odds-their-bags = { told-odds-our-bags }
told-odds-game = { $whose ->
    [yours] a vossa parceria ganha
   *[other] eles ganham
     } o jogo em { $figure }% das vezes, contra { $rival_figure }% com { $rival }.
told-odds-points = { $whose ->
    [yours] a vossa margem
   *[other] a margem deles
     } na mão fica, em média, em { $figure_whole } pontos, contra { $rival_figure_whole } com { $rival }.
told-was-better = { $who ->
    [you] Era melhor { $rival }:
   *[other] Para { $name }, era melhor { $rival }:
}
told-as-good = Com { $rival }, dava quase no mesmo.

## Between the moves of a story

story-trick = Vaza { $count }.
story-contracts = O vosso contrato ficou em { $count }, e o deles em { $figure }.
story-took = { $whose ->
    [yours] A vaza foi tua.
   *[other] Ganhou { $seat }.
}
story-nil-sunk = { $whose ->
    [yours] A vaza foi tua, e lá se foi o nil.
   *[other] Ganhou { $seat }, e lá se foi o nil.
}
story-contract-home = Assim se cumpriu { whose-contract }.
story-side-made = { whose-contract } era de { $figure } e cumpriu-se com { $count }.
story-side-set = { whose-contract } era de { $figure } e falhou, com { $count }.
story-nil-made = { whose-nil } rendeu { $count }.
story-nil-failed = { whose-nil } custou { $count }.
story-bags-paid = Os sacos custaram { $count }.
story-side-scored = { $whose ->
    [yours] A vossa parceria marcou { $count }.
   *[other] Eles marcaram { $count }.
}
story-standing = A vossa parceria ficou com { $count }, e a deles com { $figure }.
story-record-stops = O registo acaba aqui.
