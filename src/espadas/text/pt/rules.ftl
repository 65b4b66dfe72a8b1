rules-title = Como se joga Espadas

rules-aim = A ideia
    .sides = Jogam quatro pessoas, em duas parcerias, e o teu parceiro senta-se à tua frente.
        Antes de cada mão, cada um diz quantas vazas conta fazer.
        Pontua quem cumpre a palavra, e ganha a primeira parceria a chegar aos 500 pontos.
    .cards = Dão-se as 52 cartas, 13 a cada um. Joga-se no sentido dos ponteiros do relógio,
        e a vez de dar roda no mesmo sentido.
    .order = Em cada naipe, a carta mais alta é o ás; seguem-se o rei, a dama, o valete, o 10,
        e assim por diante até ao 2. Ao contrário do que acontece na sueca, o 7 não tem valor especial.

rules-tricks = As vazas
    .lead = Uma vaza é uma carta de cada jogador. Na primeira, sai quem está à esquerda de quem deu.
        Os outros têm de servir, isto é, jogar o mesmo naipe; quem não o tiver joga a carta que quiser.
        Ganha a carta mais alta do naipe de saída, e quem ganha sai para a vaza seguinte.
    .plain = A saída foi de ouros, por isso ganha o rei. O ás é de paus e aqui não vale nada.
    .trumps = O trunfo é sempre espadas: qualquer espada ganha a qualquer carta de outro naipe.
        Se houver mais do que uma espada na vaza, ganha a mais alta.
    .ruff = O terceiro jogador não tem copas e corta: o 3 de espadas ganha ao ás.
    .breaking = Só podes sair de espadas depois de alguém ter jogado uma numa vaza anterior, o que se chama
        «abrir as espadas», ou se já não tiveres outro naipe.

rules-bidding = A licitação
    .bid = Antes de se jogar, cada um licita uma só vez, a começar à esquerda de quem deu.
        Licitar é dizer quantas vazas contas fazer. Não é preciso cobrir a licitação de ninguém.
    .contract = A tua licitação e a do teu parceiro somam-se: é o contrato da parceria, que não pode passar de 13.
        Tanto faz qual dos dois ganha as vazas.
    .count = Com estas cartas, 4 é uma boa licitação: as duas espadas mais altas, mais uma por teres cinco,
        e o ás de copas. O rei de paus não é vaza certa.

rules-scoring = A pontuação
    .made = Se fizerem pelo menos as vazas do contrato, ganham 10 pontos por cada vaza licitada.
    .set = Se ficarem aquém, nem que seja por uma, falham o contrato e perdem 10 pontos por cada vaza licitada.
    .bags = Cada vaza a mais vale 1 ponto, mas é também um saco.
        Os sacos acumulam-se de mão para mão, e cada dez custam 100 pontos. Por isso, licita o que contas mesmo fazer.
    .example = Com um contrato de 7: fazer 7 vazas dá 70 pontos; fazer 9 dá 72 e dois sacos; fazer 6 tira 70.

rules-nil = O nil
    .stake = Com cartas muito fracas podes licitar nil: prometes não fazer vaza nenhuma.
        Vale 100 pontos se cumprires e custa 100 se falhares, aconteça o que acontecer à licitação do teu parceiro.
    .duck = Num nil, livra-te das cartas altas quando for seguro: aqui, o rei vai por baixo do ás.
        O teu parceiro protege-te jogando alto.
    .failed = Se o nil falhar, as suas vazas contam na mesma para a parceria, tanto para o contrato como para os sacos.
    .blind = O blind nil é um nil licitado antes de veres as cartas, e vale ou custa 200.
        Para o poderes licitar, liga «Propor blind nil» nas definições.

rules-winning = Quem ganha
    .target = Feitas as contas de uma mão, já com a penalização dos sacos, ganha a parceria que tiver 500 ou mais.
        Se ambas lá chegarem, ganha a que tiver mais; se estiverem empatadas, joga-se outra mão.

rules-table = Jogar nesta página
    .touch = Clica numa carta para a jogar. Num ecrã tátil, toca uma vez para a levantar e outra para a jogar.
        Se uma carta não se puder jogar, toca-lhe e ficas a saber porquê.
    .keys = Com o teclado, percorre as cartas com ← e → e joga com Enter.
        Para licitar, escreve o número, ou N para nil, e carrega em Enter.
    .claim = A tua última carta joga-se sozinha. Quando as tuas cartas provam que as vazas que faltam são
        todas tuas, aparece um botão para ficares logo com elas.
