complete -c arcade -a '(arcade complete -- (commandline -opc)[2..])'
complete -c arcade-admin -a '(arcade complete -- admin (commandline -opc)[2..])'
