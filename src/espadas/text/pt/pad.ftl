pad = Marcador
    .from-home = Marcar pontos
    .about = Para jogar com cartas a sério: marcas as licitações e as vazas, e as contas fazem-se sozinhas.
    .start = Começar a marcar
    .another = Novo marcador
    .listed = Marcador: { $first } e { $second } contra { $third } e { $fourth }
    .deals = Quem dá: { $name }
    .who-deals = Quem dá?
    .by-side = Por parceria
    .rounds-left = { $count ->
    [one] a última
   *[other] faltam { $count }, no máximo
     }
    .check = Toca num número para o mudar.
    .score = Fazer as contas
    .correct = Guardar a correção
    .how-to-correct = Toca no número de uma mão para ver as contas ou para a corrigir.
    .remove = Apagar esta mão
    .remove-sure = Sim, apagar
    .keep = Manter
    .removed = { $count ->
    [one] Foi apagada uma mão.
   *[other] Foram apagadas { $count } mãos.
     }
    .gone = Este marcador foi removido.
    .following = Estás a acompanhar este marcador, que se atualiza a cada mão.
    .graph = A pontuação, mão a mão
    .sheet = Transferir a folha
pad-shorten = Apagar as mãos seguintes?
    .warning = Podes desfazer, até à próxima alteração.
    .keep = Voltar atrás
    .confirm = Guardar e apagar
pad-seat = Lugar
    .at-1 = Tu
    .at-2 = À tua esquerda
    .at-3 = O teu parceiro
    .at-4 = À tua direita
pad-bid = Licita
    .of = Licitação: { $name }
pad-tricks = Vazas
    .of = Vazas feitas: { $name }
pad-needs = { $points ->
    [one] Falta { $points }
   *[other] Faltam { $points }
     }
    .contract = { pad-needs }: um contrato de { $contract }
    .lead = Basta acabar uma mão em vantagem
    .won = Vitória!
pad-share = Partilhar
    .about = Quem abrir esta ligação acompanha a pontuação em direto, sem poder alterar nada.
pad-setup = Nomes e regras
    .save = Guardar e refazer as contas
pad-import = A partir de um ficheiro
    .about = Um registo, ou uma folha em CSV ou .xlsx com uma linha por mão e as colunas «NOME licitação» e «NOME vazas» para cada jogador, pela ordem dos lugares.
    .choose = Escolher um ficheiro
    .rules = As regras desta folha
    .no-rules = Uma folha não traz as regras, e os totais dependem delas. Estas são as do teu marcador: muda-as se esse jogo teve outras.
