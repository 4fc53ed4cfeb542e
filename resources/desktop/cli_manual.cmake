# Writes the manual page of the program CLI to the file PAGE. All its text is the program's own help,
# which comes from the command table.

function(ask_cli result)
    execute_process(COMMAND ${CLI} ${ARGN} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" text "${text}")
    set(${result} "\n${text}" PARENT_SCOPE)
endfunction()

ask_cli(version --version)
string(STRIP "${version}" version)
ask_cli(general --help)
if(NOT general MATCHES "^\nUsage: ([^\n]+)\n.*\nCommands:((\n  [^\n]+)+)\n.*\nCommon options:(.*)$")
    message(FATAL_ERROR "The help of ${CLI} has no usage line, commands or common options.")
endif()
set(synopsis "${CMAKE_MATCH_1}")
set(common_options "${CMAKE_MATCH_4}")
string(REGEX MATCHALL "\n  [^ ]+" commands "${CMAKE_MATCH_2}")
list(TRANSFORM commands STRIP)

set(text ".SH NAME\nchartwright-cli - convert, check, render and ship rhythm game charts\n")
string(APPEND text ".SH SYNOPSIS\n${synopsis}\n.SH COMMANDS")
foreach(command IN LISTS commands)
    ask_cli(help ${command} --help)
    string(REGEX REPLACE "\nCommon options:.*" "" help "${help}")
    string(REGEX REPLACE "^\nUsage: chartwright-cli ([^\n]+)\n\n" "\n.SS \\1\n" help "${help}")
    string(REPLACE "\nOptions:" "" help "${help}")
    string(APPEND text "${help}")
endforeach()
string(APPEND text "\n.SH \"COMMON OPTIONS\"${common_options}\n.SH \"SEE ALSO\"\n.BR chartwright (1)\n")

# A row of help is a term and its meaning, two or more spaces apart.
string(REGEX REPLACE "\n  (([^ \n]+ )+) +" "\n.TP\n.B \\1\n\\\\&" text "${text}")
string(REPLACE " \n" "\n" text "${text}")
string(REGEX REPLACE "\n\n+\\." "\n." text "${text}")
string(REGEX REPLACE "\n\n+" "\n.PP\n" text "${text}")
string(REPLACE "-" "\\-" text "${text}")
# An earlier `sudo cmake --install` leaves a file that only root can overwrite.
file(REMOVE ${PAGE})
file(WRITE ${PAGE} ".TH CHARTWRIGHT\\-CLI 1 \"\" \"${version}\"\n.ad l\n.nh\n${text}")
