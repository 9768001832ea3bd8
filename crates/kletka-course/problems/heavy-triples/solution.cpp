#include <fstream>
#include <iostream>
using namespace std;

int main() {
    int digit;
    cin >> digit;
    ifstream file("wagons.txt");
    int a[1000], n = 0, benchmark = 0;
    for (; file >> a[n]; n++)
        if (a[n] % 10 == digit)
            benchmark = max(benchmark, a[n]);
    int count = 0, greatest = 0;
    for (int i = 0; i + 2 < n; i++) {
        int middling = 0, sum = a[i] + a[i + 1] + a[i + 2];
        for (int j = i; j <= i + 2; j++)
            middling += a[j] >= 100 && a[j] <= 999;
        if (middling == 1 && sum > benchmark) {
            count++;
            greatest = max(greatest, sum);
        }
    }
    cout << count << " " << greatest << endl;
}
