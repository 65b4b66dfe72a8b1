# A lesson is a record in coach/lessons and the message of the same name here. The learner is South.
# X is a card, or the seat that bids.
#   .trick-N   before trick N (0 is the bidding)     .after-X   once X is on the table
#   .ask-X     the question whose answer is X        .not-X     the reply to any other choice
#   .not-X-Y   the reply to choosing Y instead       .end       with the score

lesson-first-round = A tua primeira mão
    .about = As regras todas, uma carta de cada vez.
    .trick-0 = Tu e o Bo jogam contra a Ada e a Cleo. Cada um tem 13 cartas, por isso há 13 vazas de quatro cartas. Primeiro, cada um licita: diz quantas vazas conta fazer.
    .ask-S = As espadas são trunfo: batem os outros naipes. Conta A♠, R♠, A♥ e uma vaza no fim, por teres cinco espadas. R♣ é incerto e fica de fora. Quanto licitas?
    .not-S = Conta outra vez: A♠ e R♠ são duas, A♥ três, e a quinta espada quatro. Licita 4.
    .not-S-nil = Nil é prometer não fazer nenhuma vaza, e nada bate o teu A♠. Conta antes as cartas que ganham e licita 4.
    .after-N = Os parceiros somam as licitações: as tuas 4 e as 3 do Bo dão um contrato de 7. Com sete vazas entre os dois, ganham 70. Com menos, perdem 70.
    .after-E = A Cleo licita nil: nenhuma vaza, para ganhar ou perder 100, à parte do contrato de 4 da Ada. A Ada vai protegê-la com cartas altas. Se a Cleo fizer uma vaza, perdem 100.
    .ask-AH = És tu a sair. Não se pode sair de espadas até alguém jogar uma. Faz uma vaza enquanto todos têm o naipe: sai com A♥.
    .after-KH = Todos têm de servir o naipe da saída, e ganha a carta mais alta. A Cleo larga o rei sob o teu ás, como convém a um nil: mais tarde podia ganhar uma vaza.
    .ask-2H = Quem ganha uma vaza sai para a seguinte. Uma carta baixa aperta o nil, por isso sai com a tua copa mais baixa.
    .not-2H = Quanto mais baixa for a saída, mais custa à Cleo ficar por baixo. Experimenta 2♥.
    .after-9H = O Bo já não tem copas, por isso pode jogar o que quiser. Corta: até uma espada pequena bate qualquer copa. As espadas ficam abertas e já se pode sair com elas.
    .ask-QD = A Cleo já ficou sob o 6 do Bo, e só falta a Ada. Em terceiro joga-se alto: ou ganhas, ou a Ada gasta uma carta de topo.
    .not-QD = Se jogares um ouro pequeno, a Ada pode ganhar sem gastar uma carta alta. Joga D♦.
    .after-KD = Custou o rei à Ada. E, sem a dama, ficas com ouros baixos para sair contra a Cleo.
    .ask-5C = Jogas em último, e a dama do Bo está a ganhar. Que carta de paus jogas?
    .ask-3S = O Bo sai com D♠, e as duas únicas espadas mais altas são tuas. Ele precisa de ajuda?
    .not-3S = Mais ninguém bate a dama dele. Guarda as espadas melhores e joga 3♠.
    .ask-8D = A Cleo voltou a ficar por baixo. Joga já o ouro mais alto e guarda o mais baixo para sair contra ela mais tarde.
    .ask-KC = A Ada sai com A♣, e tens de servir. É por isto que um rei é incerto.
    .ask-7H = Serve com a tua última copa.
    .after-7H = É a quarta vaza da Ada, por isso o contrato deles está cumprido. Tu e o Bo também têm quatro, e faltam três.
    .ask-6S = Já não tens paus, por isso podes cortar. Jogas em último: qual é a maneira mais barata de ganhar?
    .not-6S = Precisas desta vaza, e qualquer espada a ganha. Usa a mais pequena, 6♠.
    .ask-AS = Precisam de mais duas vazas, e tens as duas espadas mais altas. Sai com o ás.
    .ask-KS = E agora a outra.
    .after-4S = Sete vazas: o contrato está garantido. Agora, o nil da Cleo.
    .ask-4D = A Ada já mostrou que não tem espadas, e o A♦ e o R♦ dela já saíram. Com que saída pode a Cleo ter de ganhar?
    .after-JD = A Ada não pode servir nem cortar, o Bo fica por baixo, e o valete seco da Cleo tem de ganhar. O nil foi ao fundo!
    .ask-9S = A tua quinta espada faz a última vaza, tal como contaste.
    .end = Marcam 70, e mais 1 pela vaza a mais, a que se chama saco. A vaza da Cleo conta para a parceria dela: 40, 1 saco e −100 pelo nil. O jogo vai até aos 500, e cada dez sacos custam 100.

lesson-counting = Contar as vazas
    .about = Cartas altas, trunfos compridos e naipes curtos.
    .trick-0 = As vazas vêm de três sítios: cartas altas, muitas espadas, e naipes curtos que deixam cortar. Conta cada tipo à vez, sem contar nenhuma espada duas vezes.
    .ask-S = D♠ e V♠, bem protegidos, valem duas, e a quinta espada uma. A♥ é uma. A carta seca de paus vale um corte. R♦, num naipe comprido, é incerto. Quanto licitas?
    .not-S = Soma: duas espadas altas, uma pelo comprimento, o ás e um corte. Licita 5.
    .not-S-4 = É seguro, mas as vazas que não licitas entram como sacos. As outras licitações só somam 7, por isso há espaço. Licita 5.
    .not-S-6 = Isso é dar o R♦ como certo, e com cinco ouros na tua mão pode bem ser cortado. Licita 5.
    .trick-4 = Três vazas depois, o teu A♥ já fez a dele, e és tu a sair.
    .ask-7C = Contaste com um corte em paus. O que tem de acontecer antes de o poderes fazer?
    .not-7C = Isso pode esperar. Só podes cortar paus quando já não tiveres nenhum, por isso sai com 7♣.
    .trick-8 = Mais tarde. Já tens três vazas, e o R♦, que era incerto, foi uma delas.
    .ask-7S = O R♣ da Ada está a ganhar, e aqui está o corte com que contaste. Com que espada?
    .not-7S = A dama e o valete podem fazer vazas por si, e um ouro não ganha nada. Corta baixo, com 7♠.
    .end = Fizeste exatamente cinco. O V♠ perdeu e o R♦ ganhou: é raro as vazas virem tal como se contaram, mas os enganos tendem a compensar-se.

lesson-nil = Licitar e jogar um nil
    .about = Quando tentar não fazer vazas, e como lá chegar.
    .trick-0 = Um nil ganha 100 se não fizeres nenhuma vaza e perde 100 se fizeres alguma. Pede poucas espadas, e pequenas, e cartas baixas a acompanhar as altas.
    .ask-S = Três espadas pequenas. A D♥ esconde-se atrás de cinco copas mais baixas. O perigo é o R♦, mas depressa ficas sem paus e podes descartá-lo. Quanto licitas?
    .not-S = Estas cartas talvez façam uma ou duas vazas, por 10 ou 20 pontos. Não fazer nenhuma vale 100. Licita nil.
    .trick-4 = Passaram três vazas sem perigo, e a tua única carta de paus já saiu. O Bo sai alto para te proteger.
    .ask-9D = A D♦ do Bo está a ganhar. Tens dois ouros que ficam por baixo. Qual jogas?
    .not-9D-3D = Agora é seguro, mas podes precisar do 3 a seguir. Larga sempre a carta mais alta que ainda perde: 9♦.
    .not-9D-KD = O rei passava por cima da dama, e só o ás te salvava. Joga a carta mais alta que ainda perde: 9♦.
    .ask-3D = Outra vez ouros, e o valete da Cleo está a ganhar.
    .not-3D = Como o ás já saiu, o teu rei é o melhor ouro. Fica por baixo com 3♦.
    .ask-KD = Saíram de paus e tu não tens, por isso podes descartar o que quiseres. Qual é a maior ameaça ao teu nil?
    .not-KD = Uma espada cortava, e as copas podem esperar. O R♦ ficou sozinho e é o melhor do naipe. Descarta-o enquanto podes.
    .end = O nil cumpriu-se. Fica por baixo com a carta mais alta que perde e, quando não puderes servir, descarta primeiro o maior perigo.

lesson-covering = Proteger um nil
    .about = O teu parceiro não quer vazas: joga alto por ele.
    .trick-2 = O Bo licitou nil, e tu 6. O nil dele vale mais do que o teu contrato, por isso a tua primeira tarefa é ter sempre uma carta acima da dele.
    .ask-QC = A Cleo sai com paus baixos para apanhar o Bo, que joga em último. Em segundo costuma jogar-se baixo. E agora?
    .not-QC = Se a Ada também jogar baixo, o Bo tem de ficar sob um 4. Dá-lhe espaço com D♣.
    .after-JC = A tua dama perdeu, mas fez o seu papel: sob uma carta alta, o Bo pôde largar o valete.
    .trick-6 = Mais tarde. Já não tens copas, e a Ada continua a sair com elas.
    .ask-4S = O Bo teve de jogar o A♥ e está a ganhar! O que podes fazer?
    .not-4S = Só uma espada lhe tira esta vaza, e a mais pequena chega. Corta com 4♠.
    .ask-JS = És tu a sair. O Bo pode ter espadas médias. Como o ajudas a livrar-se delas?
    .not-JS-AD = Sair alto é a ideia certa, mas guarda o ás para proteger os ouros. As espadas não se descartam sem risco, por isso trata delas primeiro: sai com V♠.
    .not-JS = Uma saída baixa podia deixar o Bo a ganhar. Sai alto, com V♠, para ele largar uma espada por baixo.
    .end = O Bo não fez nenhuma vaza. Para proteger um nil, sai alto, joga alto antes do parceiro e corta se ele estiver a ganhar. Um ou dois sacos são pouco a pagar por 100.

lesson-sinking = Afundar um nil
    .about = Sai baixo, fica por baixo e deixa-os ganhar.
    .trick-8 = A Cleo licitou nil e já passou sete vazas. Afundá-lo transforma os +100 deles em −100. Tu e o Bo têm cinco das vossas sete vazas, e ainda tens cartas para mais.
    .ask-2H = És tu a sair. Que carta dá mais trabalho à Cleo?
    .not-2H = Sob uma carta alta, ela largava de graça uma das dela. Sai com a mais baixa, 2♥.
    .after-4H = O Bo também jogou baixo, e a Cleo ficou sob o 6 da Ada por pouco. Cada carta baixa que gasta é menos uma para depois.
    .trick-11 = Duas vazas depois, o vosso contrato está feito. Agora só interessa o nil, e o Bo sai com paus baixos.
    .ask-JH = O 4♣ da Cleo está a ganhar, e tu não tens paus. Cortas ou descartas?
    .not-JH = Um corte salvava-a. Sempre que puderes, deixa o nil a ganhar: descarta V♥.
    .after-2C = A Ada não tinha nada mais alto para a proteger. A Cleo faz a vaza com um 4!
    .end = Contra um nil, sai baixo, mantém a vaza baixa até o nil jogar e nunca passes por cima dele. Entretanto, não percas de vista o teu contrato.

lesson-bags = Sacos
    .about = Quando ganhar uma vaza faz perder 100.
    .trick-11 = Cada vaza além do contrato é um saco, e o décimo custa 100. Entraram nesta mão com 8 e acabam de cumprir o contrato. Só podem fazer mais uma vaza.
    .ask-QS = As únicas espadas por sair são o ás e o valete. A D♠ pode vir a ganhar. Como podes garantir que perde?
    .not-QS-2S = O 2 perdia, mas fazia sair o ás, e a tua dama ficava a mandar. Sai com D♠ enquanto o ás anda por aí.
    .not-QS-KH = Mais ninguém tem copas, por isso ganhava, a não ser que quisessem cortar. Sai com D♠ enquanto o ás anda por aí.
    .ask-KH = Saíram de ouros e tu não tens. Podias cortar. Deves fazê-lo?
    .not-KH = Ganhavas esta vaza, e depois o R♥ ganhava a última: dois sacos e −100. Descarta R♥.
    .ask-2S = O último trunfo tem de ganhar, mas um saco não faz mal.
    .end = Nove sacos, sem penalização. Com o contrato garantido, livra-te das cartas altas enquanto ainda há quem as bata, e não cortes.

lesson-endgame = Licitar para a pontuação
    .about = Na última mão, licita o que dá a vitória.
    .trick-0 = Estão a perder por 438 a 472, e o jogo pode acabar nesta mão. Se as duas parcerias passarem os 500, ganha quem tiver mais. Licitas em último: ouve e faz as contas.
    .ask-S = Eles licitaram 4 e chegam aos 512. O Bo licitou 2. As tuas cartas valem 5: três ases, R♠ e a quinta espada. Isso chega? Quanto licitas?
    .not-S = Procura a menor licitação que passa os 512 deles: mais do que isso é só risco. Um contrato de 8 chega aos 518, por isso licita 6.
    .not-S-5 = É o que as cartas valem, mas um contrato de 7 só chega aos 508: cumpriam e perdiam. Licita 6, para os 518.
    .ask-AC = Precisam de oito vazas, e os sacos já não interessam. O R♣ da Cleo está a ganhar.
    .not-AC = Agora todas as vazas contam, e o teu ás nunca vai apanhar carta melhor. Joga A♣.
    .end = Ganham por 519 a 512. Com uma licitação de 5, as mesmas nove vazas perdiam o jogo. Perto do fim, vê onde a licitação deles os leva e licita o suficiente para ficar à frente.
