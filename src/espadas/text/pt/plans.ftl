## A side's plan. $seat has the nil, and $other is its partner

plan = O plano
plan-two-nils = { $whose ->
    [ours] Estão os dois de nil e ninguém protege: fujam a todas as vazas.
   *[theirs] Eles estão os dois de nil, e têm de fugir a todas as vazas sem proteção.
    }
plan-nil = { $seat_is ->
    [you] Não faças vazas: larga as cartas altas sempre que possam perder, enquanto { $other } te protege e faz as { $contract }.
   *[other] { $other_is ->
        [you] Joga alto para proteger o nil de { $seat }, e pelo caminho faz o contrato de { $contract }.
       *[other] { $other } vai jogar alto para proteger o nil de { $seat }, e pelo caminho fazer o contrato de { $contract }.
        }
    }
plan-nil-only = { $seat_is ->
    [you] Agora só conta o teu nil: larga as cartas altas sempre que possam perder.
   *[other] { $other_is ->
        [you] Agora só conta o nil de { $seat }: protege-o, mesmo à custa de um saco.
       *[other] { $other } só tem de tratar do nil de { $seat }.
        }
    }
plan-nil-and-sink = { $seat_is ->
    [you] Não faças vazas, e deixa que { $other } te proteja e ataque o nil deles.
   *[other] { $other_is ->
        [you] Protege primeiro o nil de { $seat }, e joga baixo contra o nil deles quando { $seat } estiver a salvo.
       *[other] { $other } tem de proteger o nil de { $seat }, e ataca o outro nil quando puder.
        }
    }
plan-sink = { $whose ->
    [ours] Façam as vossas { $contract }, mas o prémio é o nil de { $seat }: saiam com cartas baixas e fiquem por baixo dele.
   *[theirs] Eles precisam de { $contract }, e vão sair com cartas baixas contra { $seat_is ->
        [you] o teu nil
       *[other] o nil de { $seat }
        }.
    }
plan-sink-only = { $whose ->
    [ours] O vosso contrato está resolvido, e só resta o nil de { $seat }: saiam com cartas baixas e fiquem por baixo dele.
   *[theirs] Eles só têm de sair com cartas baixas contra { $seat_is ->
        [you] o teu nil
       *[other] o nil de { $seat }
        }.
    }
plan-set-or-lose = { $whose ->
    [ours] Se os dois contratos se cumprirem, eles ganham o jogo: façam todas as vazas que puderem, para deitar abaixo o deles, de { $rival }.
   *[theirs] Se os dois contratos se cumprirem, eles perdem o jogo: têm de tentar deitar abaixo o vosso, de { $rival }.
    }
plan-make-and-win = { $whose ->
    [ours] Cumprir o contrato de { $contract } deve dar-vos o jogo: façam essas vazas com toda a segurança.
   *[theirs] Cumprir o contrato de { $contract } deve dar-lhes o jogo, e vão jogar pelo seguro.
    }
plan-make-just-that = { $whose ->
    [ours] Cumprir o contrato de { $contract } deve dar-vos o jogo, mas a penalização dos sacos está perto: façam essas vazas, e mais nenhuma.
   *[theirs] Cumprir o contrato de { $contract } deve dar-lhes o jogo, se escaparem à penalização dos sacos.
    }
plan-make = { $whose ->
    [ours] O contrato deles está resolvido: basta fazerem as vossas { $contract }.
   *[theirs] Eles só têm de fazer as suas { $contract }.
    }
plan-fight = { $whose ->
    [ours] Lutem por todas as vazas: precisam de { $contract }, e as que vierem a mais podem fazê-los falhar o contrato de { $rival }.
   *[theirs] Eles vão lutar por todas as vazas, para fazer { $contract } e talvez deitar abaixo o vosso contrato de { $rival }.
    }
plan-make-no-more = { $whose ->
    [ours] Façam as vossas { $contract } e mais nenhuma: a penalização dos sacos pode chegar nesta mão.
   *[theirs] Eles querem { $contract } e mais nenhuma, com a penalização dos sacos à porta.
    }
plan-make-then-duck = { $whose ->
    [ours] As licitações estão baixas e dificilmente eles falham: façam as vossas { $contract } e deixem-lhes as outras, que são sacos.
   *[theirs] Com vazas de sobra, eles vão fazer as suas { $contract } e depois fugir às outras.
    }
plan-make-then-see = { $whose ->
    [ours] Sobram duas vazas: façam primeiro as vossas { $contract }, e depois vejam se o contrato deles, de { $rival }, pode cair.
   *[theirs] Eles vão garantir primeiro as suas { $contract }, e depois pensar nas vossas { $rival }.
    }
plan-set = { $whose ->
    [ours] O vosso contrato está feito e o deles está tremido: fazê-los falhar vale bem um saco ou dois.
   *[theirs] O contrato deles está feito, e vão tentar que o vosso falhe.
    }
plan-set-anyway = { $whose ->
    [ours] O vosso contrato está perdido e as vazas já não custam nada: façam todas as que puderem, para eles falharem também.
   *[theirs] O contrato deles está perdido, e vão tentar que o vosso falhe também.
    }
plan-bag-them = { $whose ->
    [ours] O vosso contrato está perdido e o deles feito: deixem-lhes o resto, que são sacos.
   *[theirs] O contrato deles está perdido, e vão dar-vos sacos.
    }
plan-nothing = Os dois contratos estão resolvidos, e o resto pouco decide.
plan-overtricks = Os dois contratos estão resolvidos, e cada vaza que falta vale um ponto.
plan-duck = { $whose ->
    [ours] O vosso contrato está feito, e cada vaza é agora um saco: percam o que puderem, e larguem as cartas altas.
   *[theirs] O contrato deles está feito, e vão fugir às vazas.
    }
plan-duck-or-pay = { $whose ->
    [ours] O vosso contrato está feito e a penalização dos sacos está perto: percam todas as vazas que puderem.
   *[theirs] O contrato deles está feito, e têm de fugir às vazas para escapar à penalização.
    }
