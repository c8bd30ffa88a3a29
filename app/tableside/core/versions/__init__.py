"""Taking a campaign from one version of its game to another. A rulebook's class says where its names live."""
