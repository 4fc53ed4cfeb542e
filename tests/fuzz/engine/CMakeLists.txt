# Always compiled, so that it cannot rot; only the fuzz preset has the engine to link it to.
add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_parsers)
if(CHARTWRIGHT_FUZZ)
    add_executable(chartwright-fuzz)
    target_link_libraries(chartwright-fuzz PRIVATE fuzz_entry)
    target_link_options(chartwright-fuzz PRIVATE -fsanitize=fuzzer)
endif()
