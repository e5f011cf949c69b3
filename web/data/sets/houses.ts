import text from "../files/houses.csv?raw";
import { plainTable } from "./plain-table";
import type { Dataset } from "./types";

export const houses: Dataset = {
  noun: ["house", "houses"],
  credit: {
    text: "The R package modeldata, © 2019 Max Kuhn, RStudio (MIT)",
    url: "https://modeldata.tidymodels.org/",
  },
  table: plainTable(text, {
    sqft: { label: "Floor area", unit: "sq ft" },
    beds: { label: "Bedrooms" },
    baths: { label: "Bathrooms" },
    latitude: { label: "Latitude", unit: "°" },
    longitude: { label: "Longitude", unit: "°" },
    price: { label: "Price", unit: "$" },
  }),
  features: ["longitude", "latitude"],
  target: "price",
  query: [-121.3, 38.62],
};
