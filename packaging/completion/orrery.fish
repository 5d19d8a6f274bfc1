# Completion of orrery for fish. The program itself says what may come next.

function __orrery_choices
    set -l typed (commandline --current-process --tokenize --cut-at-cursor)
    set -l word (commandline --current-token --cut-at-cursor)
    set -l flag ''
    if set -l parts (string match --regex -- '^(--[^=]+)=(.*)' $word)
        set -a typed $parts[2]
        set flag $parts[2]=
        set word "$parts[3]"
    end
    set -l program (string replace --regex '^~/' $HOME/ -- $typed[1])
    set -l choices ($program __complete $typed[2..] "$word" 2>/dev/null)
    switch "$choices[1]"
        case :files
            set choices (__fish_complete_path "$word")
        case :folders
            set choices (__fish_complete_directories "$word")
    end
    string join \n -- $flag$choices
end

complete --command orrery --no-files --arguments '(__orrery_choices)'
