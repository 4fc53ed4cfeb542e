# Brings the .ts files up to date with the sources. The target `update_translations` runs it.
#   cmake -D LUPDATE=PROGRAM -D SCRATCH=FOLDER [-D FOLDER=FOLDER_OF_TS_FILES] -P update.cmake
cmake_minimum_required(VERSION 3.25)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)
if(NOT FOLDER)
    set(FOLDER ${CMAKE_CURRENT_LIST_DIR})
endif()
file(GLOB_RECURSE ui_sources ${root}/ui/*.cpp ${root}/ui/*.h)
file(GLOB_RECURSE core_sources ${root}/core/*.cpp ${root}/core/*.h)

# As an alias of tr(), say() would get the context of the class that calls it, which is not known when the
# program runs. So its patterns are copied into one file, under the context "core".
set(call "[^A-Za-z_]say(Later)?\\([ \r\n]*")
set(patterns "")
set(contexts core)
foreach(source IN LISTS core_sources ui_sources)
    file(READ ${source} text)
    # These three would upset CMake's lists.
    string(REPLACE ";" "\\073" text "${text}")
    string(REPLACE "[" "\\133" text "${text}")
    string(REPLACE "]" "\\135" text "${text}")
    string(REGEX MATCHALL "${call}(\"([^\"\\\\]|\\\\.)*\"[ \r\n]*)+" calls "${text}")
    foreach(found IN LISTS calls)
        string(REGEX REPLACE "^${call}" "" literal "${found}")
        string(APPEND patterns "QT_TRANSLATE_NOOP(\"core\", ${literal});\n")
    endforeach()
    string(REGEX MATCHALL "(TR_FUNCTIONS\\(|translate\\([ \r\n]*\")[A-Za-z]+" named "${text}")
    list(TRANSFORM named REPLACE ".*[(\"]" "")
    list(APPEND contexts ${named})
endforeach()
file(WRITE ${SCRATCH}/core_patterns.cpp "${patterns}")
list(JOIN ui_sources "\n" listed)
file(WRITE ${SCRATCH}/sources.txt "${listed}\n${SCRATCH}/core_patterns.cpp\n")

function(run_lupdate)
    execute_process(
        COMMAND ${LUPDATE} -I ${root} -locations none -no-obsolete
            -source-language en @${SCRATCH}/sources.txt ${ARGN}
        ERROR_VARIABLE warnings COMMAND_ERROR_IS_FATAL ANY)
    # This one comes of a return type such as std::string. The contexts are checked below instead.
    string(REGEX REPLACE "[^\n]*Qualifying with unknown[^\n]*\n" "" warnings "${warnings}")
    # A class without Q_OBJECT, for one, would look its texts up under another context.
    if(warnings)
        message(SEND_ERROR "${warnings}")
    endif()
endfunction()

file(GLOB catalogues ${FOLDER}/chartwright_*.ts)
list(REMOVE_ITEM catalogues ${FOLDER}/chartwright_en.ts)
run_lupdate(-ts ${catalogues})
run_lupdate(-pluralonly -ts ${FOLDER}/chartwright_en.ts)

list(GET catalogues 0 catalogue)
file(STRINGS ${catalogue} found REGEX "<name>")
list(TRANSFORM found REPLACE " *</?name>" "")
list(FILTER found EXCLUDE REGEX "^(cw::|Q[A-Z])")
list(REMOVE_ITEM found ${contexts})
if(found)
    message(SEND_ERROR "Give Q_DECLARE_TR_FUNCTIONS the name of its class, as lupdate has it, in: ${found}")
endif()
