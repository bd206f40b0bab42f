#include "table/samples.hpp"
#include "table/table_impl.hpp"

template class table::Table<nim::Game>;
template class table::Table<swamp::Game>;
