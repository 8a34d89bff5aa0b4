from skatwerk.desktop.launch import main

main()
