learn = Aprender
    .from-home = Aprender a jogar
    .with-the-coach = Com o treinador
    .back = Voltar a Aprender
lessons = Lições
lesson-done = feita
lesson-again = Recomeçar esta lição
lesson-next = Lição seguinte
lesson-play = Jogar um jogo
lesson-reply-equal = Bem visto: serve igualmente. A lição continua com { $move }.
lesson-reply-better = Bem visto: o treinador também prefere isso. A lição segue uma mão real, e continua com { $move }.
lesson-owns-up = Foi assim que esta mão se jogou, mas o treinador prefere { $better }. { $rule }
lesson-reply-other = É permitido, mas esta lição segue por outro caminho. { $instead }.

## Practice

practice = Treino
    .about = Os teus erros voltam como exercícios.
    .how = Cada erro dos teus jogos volta como exercício, até o resolveres três vezes seguidas em dias diferentes.
    .none = { $count ->
    [0] Ainda não há nada para treinar. Joga umas mãos e volta cá.
    [one] Por agora está tudo feito. Há 1 exercício que volta mais tarde.
   *[other] Por agora está tudo feito. Há { $count } exercícios que voltam mais tarde.
     }
    .due = { $count ->
    [one] Treino: 1 exercício
   *[other] Treino: { $count } exercícios
     }
    .bid = Já tiveste estas cartas, e havia uma licitação melhor. Qual?
    .card = Já estiveste nesta posição, e havia uma carta melhor. Qual?
    .solved = É isso.
    .missed = Ainda não foi desta.
drill = Treinar uma ideia
    .about = Cartas novas, em que é essa ideia que decide.
    .finding = A dar cartas até calhar uma boa…
    .ask = Que carta jogas?
    .ask-bid = Quanto licitas?
    .tally = { $name }: { $count } de { $total }
drill-bidding = Licitar
drill-making = Cumprir o contrato
drill-nil = Jogar um nil
drill-covering = Proteger um nil
drill-sinking = Deitar abaixo um nil
drill-setting = Fazê-los falhar
drill-tenth-bag = O décimo saco
grading = { $count ->
    [one] A avaliar mais 1 mão…
   *[other] A avaliar mais { $count } mãos…
}

## Statistics

statistics = Nível e estatísticas
    .about = A que nível jogas, e como vão as tuas licitações, os nils e os sacos.
    .how = Cada linha segue a média das tuas últimas 20 mãos, ou dos últimos 10 jogos ou nils. As mãos que jogaste de novo não contam.
    .none = Ainda sem dados.
    .trend = De { $from } para { $to }
in-rounds = { $count ->
    [one] em 1 mão
   *[other] em { $count } mãos
}
stat-games = Jogos ganhos
    .of = { $count ->
    [one] em 1 jogo
   *[other] em { $count } jogos
     }
stat-contracts = Contratos cumpridos
    .of = { in-rounds }
stat-bids = O que licitas e o que fazes
    .of = em média, { in-rounds }
    .bid = licitadas
    .taken = feitas
stat-nils = Nils cumpridos
    .of = { $count ->
    [one] em 1 nil
   *[other] em { $count } nils
     }
stat-bags = Sacos por mão
    .of = em média, com os do parceiro se o houver, { in-rounds }
stat-lost = Hipótese de vitória perdida por mão
    .of = pelas tuas jogadas, { in-rounds } com nota do treinador

## The rating

rating = O teu nível
    .none = Joga duas mãos sem dicas e começa a ver-se. São precisas cerca de 20.
    .unit = pontos por mão face ao Mestre, em { $count } mãos
    .how = Cada escolha tua é comparada com a do Mestre, só com o que sabias, por isso ter boas cartas não conta.
    .trend = A evolução, na média de 20 mãos
    .working = A avaliar
rating-like = Jogas mais ou menos ao nível { $above }
rating-between = Jogas entre o nível { $below } e o { $above }
rating-too-soon = Ainda é cedo para te comparar com os bots
rating-under = Vais a caminho do nível { $above }
rating-needs = { $count ->
    [one] Ainda é uma estimativa grosseira: falta 1 mão.
   *[other] Ainda é uma estimativa grosseira: faltam cerca de { $count } mãos.
}
rating-left-out = { $count ->
    [one] Fica de fora 1 jogada com dica, com aviso ou desfeita.
   *[other] Ficam de fora { $count } jogadas com dica, com aviso ou desfeitas.
}
rating-part =
    .bidding = Licitação
    .contracts = Cumprir e fazer falhar contratos
    .nils = Fazer, proteger e atacar nils
    .bags = Sacos
rating-costliest = O que mais te custa: { $idea }.
    .drill = Treinar isto
nothing-to-rate = para avaliar são precisas pelo menos duas mãos acabadas, carta a carta, com escolhas feitas sem ajuda.
