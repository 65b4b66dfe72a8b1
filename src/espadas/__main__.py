from espadas.cli import main

main()
