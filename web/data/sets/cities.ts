import { gunzipSync, strFromU8, strToU8 } from "fflate";
import packed from "../files/cities.base64?raw";
import { plainTable } from "./plain-table";
import type { Dataset } from "./types";

const text = strFromU8(gunzipSync(strToU8(atob(packed), true)));

export const cities: Dataset = {
  noun: ["city", "cities"],
  credit: { text: "GeoNames (CC BY 4.0)", url: "https://www.geonames.org/" },
  table: plainTable(text, {
    name: { kind: "text", label: "Name" },
    longitude: { label: "Longitude", unit: "°" },
    latitude: { label: "Latitude", unit: "°" },
  }),
  features: ["longitude", "latitude"],
  names: "name",
  query: [-14, 61],
};
